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
      hook: The guest has proposed that they leave together after the season's last ball. Asks the heroes to find out where they would be going, before saying yes.
      tasks: [Making anyone feel graceful, Spotting a lonely fortune, Steering round a drunk]
    artists-model:
      text: artists' model, adored by a whole generation
      age: adult+
      tags: [romance]
      dress: Wears a silk kimono under a borrowed overcoat, with charcoal thumbprints on the collar.
      quote: You've probably seen me before. I'm over the stairs at the town hall, as Commerce.
      secret: Every painter who has loved this sitter has put the same stranger in the background, without meaning to. The stranger is closer in each canvas.
      hook: In the newest portrait, there is a hand on the shoulder. Asks the heroes to stay the night, in a strictly professional capacity.
      tasks: [Inspiring a masterpiece, Keeping warm in a studio, Parting as friends]
    often-widowed:
      text: radiant survivor of four happy marriages
      age: adult+
      tags: [romance, bereavement, murder]
      dress: Wears mourning so well cut that people stop to congratulate it.
      quote: They all died smiling. The coroner remarked on it.
      secret: Poisoned none of the four spouses, whatever is said, and has no idea who did. It was the devoted old cook, who never thought them good enough.
      hook: Is in love again, with {person}, who is coming to dinner. Asks the heroes to join them and discover what keeps going wrong.
      tasks: [Making a dull person shine, Choosing a wine, Wearing a veil]
    co-respondent:
      text: professional co-respondent in seaside divorces
      age: adult+
      tags: [romance]
      dress: Wears two-tone shoes, and carries silk pyjamas and a cribbage board in a small case.
      quote: The maid comes in at eight and sees us. Until then, do you like toast?
      secret: Spent the night of a murder playing cribbage with the accused, who would sooner hang than say so. The dated score card is {hidden}.
      hook: The trial ends by {deadline}, and somebody has twice tried to push the only witness under a train. Asks for an escort to court.
      tasks: [Being memorably discovered, Cheering the brokenhearted, Pegging out at cribbage]
    glasshouse-host:
      text: giver of midnight suppers in a hothouse
      age: adult+
      tags: [romance]
      dress: Wears damp white linen, and a heavy crimson flower that turns towards whoever is speaking.
      quote: Take off your coat, and anything else that's worrying you. Have a peach.
      secret: The great vine flowers only near people in love, and leaves them indifferent by morning. Keeps it supplied with engaged couples.
      hook: Has fallen in love at last, and the vine has broken a pane on the side facing the house. Offers the heroes {sum} to cut it down.
      tasks: [Bringing two shy people together, Forcing fruit in January, Lighting a room kindly]
    sanatorium-friend:
      text: daily visitor to a friend in the sanatorium
      age: young-adult
      tags: [disease, bereavement]
      dress: Wears bicycle clips and half of a pair of mittens, with grapes in a paper bag.
      quote: It's only nine miles each way. I'd just be sitting about otherwise.
      secret: Has been allowed no nearer than the lawn since Easter, and waves to a figure at the window. Has begun to suspect that it is a dummy.
      hook: The sanatorium is still collecting the fees. Has got hold of some laundry overalls, and asks the heroes to help reach that window.
      tasks: [Making an invalid laugh, Cycling against the wind, Smuggling in sweets]
    imaginary-friend:
      text: child who always saves a seat for someone
      age: kid
      tags: [undead]
      dress: Wears one roller skate, and holds one hand out sideways, slightly closed.
      quote: You're sitting on Edmund. He doesn't mind, but he says you've got a cold back.
      secret: Has an imaginary friend, Edmund, who is real and lies under the summerhouse. Has promised never to tell, because he is afraid of being moved somewhere with no children.
      hook: The family is leaving for {town} by {deadline}. Asks the heroes to bring a spade and a nice box, so that Edmund can come too.
      tasks: [Keeping a promise, Playing both sides at draughts, Halving things fairly]
  2H:
    retired-exorcist:
      text: former diocesan exorcist, now keeping bees
      age: adult+
      tags: [insects]
      dress: Wears a bee veil thrown back, and a clerical collar used to tie up a trouser leg.
      quote: Have you tried moving house? It's what I'd do.
      secret: Never cast out a single demon. Only persuaded each one to move into a hive, and there are now fourteen hives.
      hook: "{person} has taken some honey without asking, and won first prize with it. Supposes that the heroes should get the jars back before anyone swallows a demon."
      tasks: [Telling possession from temper, Boring a demon, Taking a swarm]
    shelved-inspector:
      text: once-famous detective, now in charge of dog licences
      age: adult+
      tags: [murder]
      dress: Wears a good overcoat that has been slept in, and slippers under the desk.
      quote: A clue. Well done. Put it with the others, they're holding the window open.
      secret: Traced the canal murders to {official}, and was demoted for it. Still follows the killer home every night, and there has been no killing since.
      hook: Is going into hospital for a week. Asks, as though it hardly mattered, whether the heroes could take over following the killer.
      tasks: [Seeing the hole in a statement, Shadowing without hurry, Losing a form]
    war-poet:
      text: war poet who now writes cracker mottoes
      age: adult+
      tags: [bereavement]
      dress: Wears a trench coat with the badges cut off, and a paper hat when working.
      quote: I used to be the voice of a generation. Then there wasn't a generation.
      secret: The famous poems were taken from a dead corporal's pack. Has sent every penny to the mother, and still writes nightly, trying to deserve one line.
      hook: A new poem has come by field post, muddy, in the corporal's writing. It gives a map reference. Offers the heroes their fare to go and look.
      tasks: [Finding the word that hurts, Telling shells by their sound, Rhyming with pudding]
    spent-medium:
      text: retired medium who runs a whelk stall
      age: adult+
      tags: [undead]
      dress: Wears a striped apron, and cotton wool in both ears.
      quote: The dead have nothing to say. All they ever ask is who got the clock.
      secret: Claimed to be a fraud in open court, to get some peace. Hears the dead as clearly as ever, and writes their urgent messages on the wrapping paper.
      hook: Hands the heroes their whelks without looking up. The paper says NOT THE NIGHT TRAIN, and is signed by someone they buried.
      tasks: [Ignoring an apparition, Spotting a rival's trick, Winkling with a pin]
    asylum-reformer:
      text: asylum reformer, now sitting in the porter's lodge
      age: adult+
      tags: [confinement]
      dress: Wears a doctor's coat with the name unpicked, and has both feet in a drawer.
      quote: I had ideas once. There's a ward for that, but they were short of a porter.
      secret: Lets one sane patient out with the laundry each quarter, and goes on signing for the meals. Twenty of the inmates are now bolsters.
      hook: The commissioners are coming to count heads. Yawns, and asks whether the heroes know twenty people who could lie in the empty beds for an afternoon.
      tasks: [Telling the sane from the certified, Deflating a specialist, Dozing with one eye open]
    bright-young:
      text: bright young thing, tired of it at eighteen
      age: young-adult
      dress: Wears last night's fancy dress under a motoring rug, and dark glasses.
      quote: Is it a corpse? We had one at Bunty's. One gets so sick of them.
      secret: Is the only guest who has managed to leave a country house party that began in June. Goes back weekly to look through the window. They are still dancing.
      hook: Has three spare invitations, and drawls that it might be amusing to fetch a few people out. Has already packed bandages for their feet.
      tasks: [Getting in anywhere uninvited, Killing a craze with a word, Sleeping in taxis]
    fairy-photographer:
      text: child who once photographed fairies
      age: kid
      dress: Wears a wilted daisy chain, put on by a parent for the visitors.
      quote: Yes, wings. Yes, ever so tiny. I did all this when I was six. Can I go now?
      secret: Faked the pretty pictures so that everyone would search the wrong end of the stream. The one real photograph is {hidden}, face down.
      hook: A famous author is planning a picnic where the real fairies live. Remarks that somebody should stop him, or at least count the party afterwards.
      tasks: [Disappointing a journalist, Cutting out neatly, Sighing]
  3H:
    fire-assessor:
      text: assessor of fires for an insurance company
      age: adult+
      tags: [fire]
      dress: Wears a grey bowler and ash-coloured spats, and sniffs whatever is handed over.
      quote: And yet you'd taken the canary to your sister's. Tell me about that again.
      secret: Has passed seven claims as lamp accidents. Each time, only the armchair and its occupant burned, and each victim had just told the assessor a lie.
      hook: Must interview {person} on Monday, a harmless soul and a dreadful fibber. Asks the heroes to get the truth first, by any means.
      tasks: [Finding where a blaze began, Letting a silence run, Pricing burnt furniture]
    lunacy-commissioner:
      text: visiting Commissioner in Lunacy
      age: adult+
      tags: [madness, confinement]
      dress: Wears pince-nez on a black ribbon, and carries a pad of certificates, already signed.
      quote: There are no wrong answers. What an interesting one, though.
      secret: Has heard the same dream from patients in nine asylums, and certifies anyone who mentions the staircase. Began having it in May.
      hook: Is now four steps from the bottom of the dream's staircase. Threatens to certify the heroes unless they find the one patient who ever climbed back.
      tasks: [Making the sane contradict themselves, Reading a flinch, Writing without looking down]
    coroner:
      text: county coroner, feared by every doctor
      age: adult+
      tags: [murder]
      dress: Wears a black stock, and lays a gold watch on the table before each question.
      quote: I did not ask what you supposed. I asked what was in the bath.
      secret: Bullied a jury into a verdict of misadventure to shield {person}, in return for an old kindness. The suppressed exhibit is {hidden}.
      hook: There has been a second misadventure, in the same bath. Summons the heroes as jurors, and privately begs them to be difficult.
      tasks: [Breaking an expert witness, Fixing a time of death, Swearing in a jury]
    port-examiner:
      text: examiner of passengers at a fog-bound port
      age: adult+
      dress: Wears a buttoned blue tunic, with a rubber stamp holstered at each hip.
      quote: Purpose of visit? And before that? And who taught you to blink?
      secret: Adds one question to the official list, since passengers who only look human cannot say what bread tastes like. Turns back about three a year.
      hook: Was off with a cold on Tuesday, when a family of five came through. Gives the heroes their address in {town} and a loaf to test them with.
      tasks: [Spotting a borrowed passport, Finding a false bottom, Stamping ominously]
    housekeeper:
      text: housekeeper who gets to the bottom of things
      age: adult+
      tags: [murder]
      dress: Wears black bombazine, and runs one white glove along things while people talk.
      quote: Nobody is accusing you. We shall all simply stand here until the spoon is found.
      secret: Has wrung a confession out of every servant for thirty years, and files them by name. One servant confessed to murder, and has since risen to become {official}.
      hook: The file has been stolen, and a maid is being blamed. Wants the heroes lined up in the hall at six, first as suspects and then as help.
      tasks: [Making a footman confess, Noticing a moved ornament, Counting linen]
    inquiry-clerk:
      text: junior clerk to a private inquiry agent
      age: young-adult
      dress: Wears a bowler a size too large, and licks a pencil threateningly.
      quote: I'll ask the questions. I've got them written down.
      secret: The agent went into a house near {place} in March and never came out. Has kept the office going, and questioned everyone who has left that house since.
      hook: All eight gave the same answers, word for word, in the agent's turn of phrase. Wants the heroes present for the ninth interview.
      tasks: [Catching a changed story, Taking shorthand in a pocket, Pumping a milkman]
    planchette-child:
      text: child who cross-examines the planchette
      age: kid
      tags: [undead]
      dress: Wears a nightgown and a judge's wig made from a bath mat.
      quote: That isn't what you said before. Would you like to go and think about it?
      secret: Has questioned the family's spirit guide so hard that it broke down and admitted it is not Grandmamma. It would not say what it is.
      hook: It has offered to tell everything, in the cellar, alone. Thinks this is suspicious, and wants the heroes behind the coal.
      tasks: [Asking the unanswerable question, Remembering what adults promised, Spelling quickly]
  4H:
    castle-guide:
      text: guide to the county's most haunted house
      age: adult+
      tags: [undead]
      dress: Wears a braided cap of no known service, and carries a lantern at noon.
      quote: And on this very stair, or one very like it, the Grey Nun was sawn in half.
      secret: Made up every ghost on the tour. They have been turning up one by one, in order, and just as described.
      hook: Only the Skinless Butler is still to come, invented on a slow day with a good deal of relish. Begs the heroes to help think of a weakness.
      tasks: [Making a party scream, Inventing a date, Touching up a bloodstain]
    lost-royal:
      text: exiled royalty, from a country hard to find
      age: adult+
      dress: Wears a moulting ermine tippet and an order that may be off a chocolate box.
      quote: We had nine hundred rooms, and wolves to carry the post.
      secret: Was born over a fish shop, and has told the other story so often as to forget it. An old mother still posts a kipper every birthday.
      hook: Some real revolutionaries have believed every word, and taken the room opposite. Offers the heroes dukedoms for protection, and will not hear of the birth certificate.
      tasks: [Dining out on a story, Improvising a national anthem, Receiving a curtsey]
    showman:
      text: exhibitor of a genuine mermaid
      age: adult+
      tags: [body-horror]
      dress: Wears a captain's cap and a coat with shells for buttons, and has never been afloat.
      quote: Caught her myself off Zanzibar. Or Whitby. It was a very long struggle.
      secret: Sewed the mermaid together from a dead monkey and a cod. The seam has healed, and the thing has started to breathe.
      hook: The tank is empty and there is a wet trail towards the municipal baths. Offers {sum} for its capture, and tells each hero a different story of what it is.
      tasks: [Drawing a crowd in rain, Stitching an invisible seam, Answering a naturalist]
    parish-historian:
      text: author of the only history of the village
      age: adult+
      dress: Wears a cape and a watch chain hung with flints, each with a story.
      quote: It's all in the records. They were lost, of course, but I have a very good idea of them.
      secret: Found that in 1851 every villager was replaced overnight by a stranger of the same name. Left that out of the book, and invented some quaint customs instead.
      hook: A student has found the real parish register and gone to ask the oldest inhabitant about it. Begs the heroes to get there first and bring the student out.
      tasks: [Forging an old document, Explaining any place name, Holding the floor at teas]
    serial-confessor:
      text: regular confessor to other people's crimes
      age: adult+
      tags: [murder]
      dress: Carries a small bag, ready packed for prison, and holds out both wrists on meeting.
      quote: It was me. What's happened?
      secret: Has confessed to sixty crimes and been sent home each time. Really did witness the latest, and put a true detail in the statement.
      hook: The police laughed, but somebody at the station did not, and the gas was left on last night. Asks the heroes to believe just this one.
      tasks: [Describing a crime vividly, Knowing every sergeant by name, Packing light]
    tall-tale-servant:
      text: kitchen servant who has seen a great deal
      age: young-adult
      dress: Wears a sacking apron, and a bandage that moves from one wrist to the other.
      quote: It had eyes like saucers. Dinner plates. I'll start again, it was worse than that.
      secret: Faked a poltergeist with cotton and a bent spoon, to liven things up. The family took it for the last servant's ghost, and begged its forgiveness on their knees.
      hook: Now knows how the last servant died, and the family has discovered the trick. Asks the heroes to be at the back door tonight, with a car.
      tasks: [Fainting on cue, Throwing crockery unseen, Improving a rumour]
    explorer-father:
      text: child whose father is a different hero daily
      age: kid
      dress: Wears a cut-down overcoat, and a medal made from a milk-can lid.
      quote: Father can't come to the door, he's up the Amazon. He's being a god there.
      secret: Father is in the back bedroom, and has been slowly turning to stone since he came home from an excavation. Tells stories to keep visitors off.
      hook: The school inspector is calling on Friday. Offers {keepsake} if one of the heroes will be Father for an hour, and not go upstairs.
      tasks: [Lying without a pause, Forging a sick note, Drawing jungles]
  5H:
    whiteface:
      text: circus clown wintering in a boarding house
      age: adult+
      tags: [bereavement]
      dress: Wears a respectable brown suit with two-foot shoes, and sees nothing odd in it.
      quote: I'm sorry for your loss. Would you hold this end? Keep pulling, there's a flag for every nation.
      secret: Inherited the painted face from a dead clown, as is the custom. It now appears by itself at dusk, and knows who cut the trapeze rope.
      hook: The face means to perform the whole story in mime on opening night, with the killer in the front row. Asks the heroes to sit near the exits.
      tasks: [Falling down a whole staircase, Fitting into a suitcase, Juggling kippers]
    ventriloquist:
      text: ventriloquist, and junior partner in the act
      age: adult+
      tags: [madness]
      dress: Wears a shabby dinner jacket. The dummy's is from a much better tailor.
      quote: I'd love to help, but I'll have to ask Mr Pobble, and he's been drinking.
      secret: The dummy has not spoken for a year, after a quarrel. Has been doing the voice ever since, for the first time, and is terrified of being found out.
      hook: Last night the dummy spoke, giving only a time and the address of {person}. Asks the heroes to be there, as it will say no more.
      tasks: [Throwing a voice across a street, Singing while drinking water, Taking an insult]
    pierrot:
      text: last of a troupe of seaside pierrots
      age: adult+
      tags: [drowning]
      dress: Wears a ruff and pompoms gone grey with salt, and carries six ukuleles.
      quote: We'll now do the sextet. You'll have to imagine a good deal.
      secret: Stopped to tie a shoe while the other five danced off the end of the pier, following applause in the fog. Still hears the clapping nightly.
      hook: Has had a wet postcard from the five, saying that the audience is wonderful and the finale is waiting. Asks the heroes to come in a boat, with grapnels.
      tasks: [Playing to an empty beach, Changing costume in seconds, Passing the hat]
    mumming-fool:
      text: village fool in the midwinter mumming play
      age: adult+
      tags: [gore]
      dress: Wears a coat of rag ribbons, and carries a bladder on a stick to all appointments.
      quote: In comes I, that's not been yet. That's just how we say good morning.
      secret: The play's beheading is real, and the head only goes back on if the Fool gets a laugh within a minute. Last year it took fifty seconds.
      hook: The village has heard all the jokes, and {person} is to be beheaded on Friday. Begs the heroes for something new.
      tasks: [Capering on ice, Speaking in rhyme all day, Collecting beer money]
    panto-dame:
      text: pantomime comic who stays in character all year
      age: adult+
      dress: Wears striped stockings, a hat with a teapot on it and a perfectly grave expression.
      quote: Oh no it isn't. I'm sorry, Inspector, do go on.
      secret: Has been followed since 1908 by something that only children can see. Took up pantomime because they shout when it gets close.
      hook: The theatres have been shut for influenza, and there is nobody to shout. Asks the heroes to borrow a child, quickly.
      tasks: [Getting a whole house shouting, Turning round just too late, Throwing a custard]
    stunt-double:
      text: faller-over for a comic picture company
      age: young-adult
      tags: [murder]
      dress: Wears a flattened boater and a suit padded with newspaper, dripping whitewash.
      quote: It's quite safe. The house falls down and I stand where the window is.
      secret: Saw in the rushes that a real body was used for the dummy thrown off the viaduct. Snipped out six frames, now {hidden}.
      hook: The director has written a new gag, with a steamroller and no rehearsal. Asks the heroes to come on as comic policemen.
      tasks: [Stepping off a moving train, Keeping a stone face, Riding half a bicycle]
    wake-giggler:
      text: child who does funny walks at funerals
      age: kid
      dress: Wears deep mourning, with a false nose on elastic.
      quote: I'm being a hen. It's all right, I'm a sad one.
      secret: Can see the thin man who comes to fetch people, and has found that he forgets his errand when he laughs. Has kept Grandfather alive since Whitsun.
      hook: The thin man has seen all the walks now. Asks the heroes to be at the bedside tonight, with a slapstick routine good enough to save Grandfather.
      tasks: [Cracking a solemn face, Walking like the vicar, Waggling both ears]
  6H:
    unseen-canvas:
      text: painter whose masterpiece is never quite ready
      age: adult+
      dress: Wears a corduroy suit with paint applied to it very thoughtfully.
      quote: I could finish it tomorrow, but then it would only be a picture.
      secret: Has never touched the famous canvas. A face has been coming through it from the back, a little each year, and it is very good.
      hook: The landlord has seized the picture for rent and means to exhibit it at {place}. Begs the heroes to steal it back by {deadline}, before the eyes appear.
      tasks: [Talking a dealer into lunch, Spotting a forgery, Stretching a canvas]
    decadent:
      text: decadent poet, wicked by appointment
      age: adult+
      tags: [addiction]
      dress: Wears a green carnation and a cloak, and leads a tortoise on a ribbon.
      quote: I have exhausted every sin but two, and one of those needs a boat.
      secret: Lives on cocoa and is in bed by ten. Made up the notorious Black Litany from a seed catalogue, and cannot think why it works for other people.
      hook: Some admirers are to perform the whole Litany at {place}, with the author as guest of honour. Has just reread how the guest dies, and wants bodyguards.
      tasks: [Scandalising a bishop, Coining an epigram, Pouring absinthe into ferns]
    waxwork-artist:
      text: modeller of murderers for a provincial waxworks
      age: adult+
      tags: [murder]
      dress: Wears a velvet beret and a smock, with other people's hair threaded in the lapel.
      quote: The public wants a likeness. I give them a mood.
      secret: Cannot invent faces, and so copies the neighbours. Gave the unknown Towpath Strangler the face of {person}, who is now being followed by a crowd.
      hook: The real strangler has written to complain of the likeness, and offers a sitting. Asks the heroes to pose among the exhibits that night.
      tasks: [Tinting wax like skin, Taking a life mask, Blaming the lighting]
    free-dancer:
      text: founder of a colony for expressive dance
      age: adult+
      dress: Goes barefoot in a Greek tunic, whatever the frost, with a scarf of dangerous length.
      quote: I don't do steps. I ask the field what it wants, and then I fall over.
      secret: Copied the celebrated Spiral Dance from the marks on a standing stone. Each time it is performed, the stone is found a little further out of the ground.
      hook: Forty pupils will dance it at midsummer, and the stone has turned out to have shoulders. Asks the heroes to work out the dance backwards.
      tasks: [Miming an abstract noun, Living on nettles, Getting a patron to pay]
    noise-composer:
      text: composer of symphonies for sirens and sheet iron
      age: adult+
      dress: Wears a boiler suit with a white tie, and a tuning fork through the buttonhole.
      quote: They rioted at the first performance. At the second they only left, and I was heartbroken.
      secret: Earns a living writing sentimental ballads under another name. The best-loved has been found on the gramophone at five deathbeds, the needle still going.
      hook: A sixth copy has been ordered by {person}. Will pay {sum} to have the matter looked into, provided nobody learns who wrote the song.
      tasks: [Naming the pitch of a scream, Emptying a concert hall, Tuning a foghorn]
    automatic-drawer:
      text: art student who draws only with eyes shut
      age: young-adult
      dress: Wears a blindfold pushed up like a hatband, and one deliberately odd shoe.
      quote: I don't know what it's of. Knowing is so provincial.
      secret: Copies the celebrated drawings from a sheaf found in an asylum dustbin. Laid edge to edge, they make a plan of the tunnels under the town.
      hook: The patient who drew them has got out, seen the exhibition and signed the visitors' book. Asks the heroes to stay close at the private view.
      tasks: [Copying any line, Writing a manifesto, Making one coffee last]
    tableau-child:
      text: child who arranges dead beetles into scenes
      age: kid
      tags: [insects, murder, harm-to-children]
      dress: Wears a black velvet tam, and carries a cigar box with a curtain.
      quote: It's called The Wedding. It isn't for sale, and you're looking at it wrong.
      secret: Copies every scene from what can be seen through the neighbours' skylight. The latest is called Putting Auntie in the Trunk.
      hook: The piece has won a prize and is on show at {place}. The neighbours have looked at it for a long time, and asked the artist to tea.
      tasks: [Noticing a telling detail, Gluing very small hats, Refusing praise]
  7H:
    commercial-traveller:
      text: commercial traveller in silk stockings
      age: adult+
      tags: [romance]
      dress: Wears a check suit and a fresh buttonhole, with a sample peeping from the cuff.
      quote: I'm only here until Thursday, so we'd better skip to the part where you forgive me.
      secret: Is engaged in nine towns. In the tenth, gave a ring to something that rose from a pool after dark, and it takes engagements very seriously.
      hook: The nine intendeds are falling ill in turn, with water on the lungs. Offers {sum} and the order book if the heroes will get the ring back.
      tasks: [Charming a landlady, Leaving by a drainpipe, Guessing a size]
    tennis-coach:
      text: tennis coach at a hydropathic hotel
      age: adult
      tags: [romance, murder]
      dress: Wears white flannels and a sweater knotted by somebody else.
      quote: It's all in the grip. No, let me come round behind you.
      secret: While leaving a bedroom by the balcony, saw {official} carry a rolled carpet to the lake. Cannot say so without naming the bedroom.
      hook: Has been invited to go boating on that lake on Sunday. Asks the heroes to find the carpet first, as if by accident.
      tasks: [Losing convincingly, Crossing between balconies, Remembering pet names]
    merry-organist:
      text: organist and scandal of a strict chapel town
      age: adult+
      tags: [romance, undead]
      dress: Wears sober black with a scarlet lining, and makes sure that it shows on the pedals.
      quote: I've been preached against twice this month. Do come, I'm told I'm Sunday's text.
      secret: Flirts with the whole congregation to get near enough to feel for a pulse. So far, fourteen have none, including all the elders.
      hook: The elders have proposed a private talk in the vestry. Slips the heroes a scented note, which lists the fourteen and begs for rescue.
      tasks: [Taking a hand unrebuked, Hiding a tango in a hymn, Winking in a mirror]
    liner-steward:
      text: cabin steward on the Atlantic run
      age: adult+
      tags: [romance]
      dress: Wears a white mess jacket, with a different scent on each shoulder.
      quote: Ring once for tea and twice for sympathy. I'm quicker with the sympathy.
      secret: Courted a lonely passenger who vanished in mid-ocean, and whom the purser swears never sailed. Has {keepsake} from her cabin, a cabin now panelled over.
      hook: The same passenger is on the list for the next crossing, under another name. Can get the heroes berths across the corridor.
      tasks: [Learning a life story by Tuesday, Carrying soup in a storm, Turning down a bed]
    old-beau:
      text: incurable charmer of the spa pump room
      age: adult+
      tags: [romance, undead]
      dress: Wears lavender gloves and a waistcoat full of other people's lockets.
      quote: If I were ten years younger I'd be a nuisance. As it is, I'm a treat.
      secret: Has promised thirty dying sweethearts to be buried beside them, meaning it kindly each time. They have now compared notes.
      hook: All thirty sweethearts have moved over in their graves to make room. Asks the heroes to act as go-betweens, and negotiate some kind of rota.
      tasks: [Paying the perfect compliment, Recalling an old dance card, Kissing a hand]
    steeple-climber:
      text: student who climbs the college roofs for bets
      age: young-adult
      dress: Wears a dinner jacket and gym shoes, with a chamber pot tied on for the summit.
      quote: Is everyone looking? I'll wait. There's a man at the back not looking.
      secret: Counts the chapel gargoyles on every climb, and gets a different number. Put a hat on one for a joke, and has since seen the hat outside the bedroom.
      hook: Has boasted of climbing the chapel again on Saturday, and cannot back out. Asks the heroes to be on the roof with a mallet.
      tasks: [Climbing a bare wall, Bowing on a pinnacle, Dodging a proctor]
    door-knocker:
      text: child who knocked at the shut-up house
      age: kid
      tags: [harm-to-children]
      dress: Wears a cap on backwards, and a bandaged knee shown to everybody.
      quote: I went right up to that house and knocked twice. Want to see me eat a worm?
      secret: Tells everyone about knocking at the shut-up house, and nobody about the answer. A voice said, "How kind. I shall return the call."
      hook: A visiting card has come, promising a call before {deadline}. Dares the heroes to sleep over, and bets that they are too scared.
      tasks: [Going first, Walking along a wall top, Whistling through two fingers]
  8H:
    cipher-expert:
      text: wartime codebreaker, now setting crosswords
      age: adult+
      dress: Wears a cardigan buttoned one hole out, with squared paper in both pockets.
      quote: It's perfectly simple. No, sorry, it's simple the way a cathedral is.
      secret: Broke a cipher in 1917 that neither side had sent. The signal still comes from under the North Sea, and it is counting down.
      hook: Has hidden appeals for help in the crossword for a year, and the heroes are the first to call. The count ends by {deadline}.
      tasks: [Cracking a code over lunch, Explaining it with sugar lumps, Making anagrams]
    drains-consultant:
      text: consulting engineer for unaccountable noises
      age: adult+
      dress: Carries a doctor's stethoscope and a long brass rod, and wears kneepads over pinstripes.
      quote: Nine times in ten it's the pipes. My fee for the tenth is payable in advance.
      secret: Has learned to talk to whatever knocks in haunted houses, and settles most cases by negotiation. To quiet one house, promised it the next tenant.
      hook: The house has been taken by {person}, an old friend. Asks the heroes to attend fresh talks and think of something else to offer.
      tasks: [Locating a sound in a wall, Reading old building plans, Bleeding a radiator]
    manuscript-restorer:
      text: restorer of burnt and rotted manuscripts
      age: adult+
      dress: Wears cotton gloves and a gauze over the mouth, with tweezers on a neck chain.
      quote: You can know what this page says, or you can sleep tonight. Which is it to be?
      secret: Puts one deliberate error into every dangerous book before returning it. The list of true readings is {hidden}.
      hook: A conscientious assistant has been correcting the errors, and one book has gone back to {official}. Needs it borrowed again before anyone reads it aloud.
      tasks: [Reading writing on ash, Dating ink by smell, Parting stuck pages]
    radiographer:
      text: operator of the infirmary's new X-ray apparatus
      age: adult+
      tags: [body-horror]
      dress: Wears a lead apron and smoked goggles, and one glove that never comes off.
      quote: Hold still. Everybody's much the same inside, it's made me very democratic.
      secret: Has X-ray plates of six unrelated patients, each with a small key lying behind the heart. Has had a locksmith cut one to match.
      hook: A surgeon has seen the plates, and two of the six have been called in for operations. Asks the heroes to find the lock first.
      tasks: [Reading a shadow on a plate, Seeing inside a sealed parcel, Keeping a nervous patient still]
    curse-solicitor:
      text: adviser to old families on their hereditary curses
      age: adult+
      dress: Wears legal black, and carries a deed box with a sprig of rowan through the handle.
      quote: The curse says the eldest son. It doesn't say whose. I think we have something to work with.
      secret: Saves clients by having the curse pass to a poor relation, adopted for the purpose and never told. The deeds are filed under Charity.
      hook: Informs one of the heroes of a surprising adoption into a fine old family. Then relents, and mentions the curse and the ten days allowed for appeal.
      tasks: [Finding the flaw in a doom, Tracing a pedigree, Breaking news over sherry]
    herbarium-assistant:
      text: botanic garden junior who really names the plants
      age: young-adult
      dress: Wears a green baize apron, with a hand lens and a nettle rash.
      quote: The Director will tell you it's a lily. Then come and find me by the bins.
      secret: Has identified the seeds found in a dead man's lungs, and told the police they were grass. They grow in only one greenhouse, the Director's.
      hook: The Director has started giving seedlings to schools. Has the list, a handcart and a drum of weedkiller, and needs some adults.
      tasks: [Placing a person by pollen, Keying out a leaf, Pricking out seedlings]
    rules-child:
      text: child who knows the rules of the house
      age: kid
      dress: Wears a pinafore with a pocket each for salt, chalk and bread.
      quote: Skip the ninth stair, don't thank the mirror, and if you hear me calling, check.
      secret: Learned each rule by watching what happened to a nursemaid, and there have been eight. Sometimes suggested things for them to try.
      hook: The house has changed the rules since the electric light was put in. Asks the heroes, very sweetly, to go upstairs first.
      tasks: [Knowing which door is safe, Briefing a new servant, Hopping in the dark]
  9H:
    temperance-patron:
      text: president of the county temperance league
      age: adult+
      tags: [addiction]
      dress: Wears a white ribbon on grey silk, and carries a muff that gurgles faintly.
      quote: I have seen what drink can do. I make a point of seeing it most evenings.
      secret: Owns the nerve tonic that the reformed are urged to take instead. It is two-thirds gin, and the remaining third comes from a spring under the asylum.
      hook: Everyone on the tonic has begun sleepwalking to the same spot. Offers {sum} for a discreet inquiry that will not hurt sales.
      tasks: [Moving a hall to sign the pledge, Watering a spirit, Looking shocked]
    seance-hostess:
      text: benefactor who holds seances for bereaved parents
      age: adult+
      tags: [bereavement]
      dress: Wears lilac half-mourning and a great many pearls, each a gift.
      quote: I never take a penny. If people will leave things in the hall, I can't prevent it.
      secret: Runs the voices from the pantry, with two actors and a speaking tube, and has had the spirits advise on investments.
      hook: The voices were better than ever last week, while both actors were locked in the coal hole. Invites the heroes to the next seance, to watch the pantry.
      tasks: [Picking the richest mourner, Weeping from one eye, Arranging a seating plan]
    rest-home:
      text: saintly owner of a home for the elderly
      age: adult+
      tags: [murder]
      dress: Wears a starched cap and a soft shawl, with racing tips tucked in the prayer book.
      quote: We think of them as family. One knows just what to expect from family.
      secret: Runs a book on which resident will go next, with {group} as the punters. Has never interfered, but somebody has started to.
      hook: Three healthy residents have died at long odds, and the payouts are ruinous. Offers the heroes {sum} to keep a heavily backed colonel alive until {deadline}.
      tasks: [Calculating odds at a bedside, Disarming an inspector, Plumping a pillow]
    lodge-master:
      text: Supreme Adept of a mystical order
      age: adult+
      dress: Wears a gold-embroidered robe over golfing clothes.
      quote: All will be revealed at the ninth degree. You are at the second, and it's twelve guineas.
      secret: Founded the order to pay off bookmakers, and has sold immortality to {official} for {sum}. The certificate is very handsome.
      hook: The new immortal plans to prove it by wrestling a lion at {place}. Offers the heroes the ninth degree, free, if they will steal the lion.
      tasks: [Improvising a ritual, Flattering a stockbroker, Looking as if in trance]
    village-squire:
      text: benevolent owner of a model village
      age: adult+
      dress: Wears homespun of the most expensive kind, and carries a basket of improving leaflets.
      quote: My people want for nothing. I go round every week and tell them so.
      secret: Lost the village at cards, inhabitants included, to a stranger on a night train. Has been keeping the villagers healthy until the winner collects.
      hook: The stranger will play one more hand before {deadline}. Needs a good cheat and something further to stake, and thinks that the heroes would do for both.
      tasks: [Bluffing on a bad hand, Opening a bazaar, Remembering tenants' ailments]
    grotto-visionary:
      text: young visionary with a growing following
      age: young-adult
      tags: [disease, harm-to-children]
      dress: Wears plain white and bare feet, with very good shoes waiting round the corner.
      quote: The Lady says you're troubled. She says it's about money, and that you've brought some.
      secret: Invented a shining Lady in the quarry to get out of the mill, and takes a tenth from the tea stalls. The cures are real, and that is worrying.
      hook: Every ailment cured has turned up in one small child in {town}. Asks the heroes to expose the shrine, as confessing has not worked.
      tasks: [Gazing raptly at nothing, Working a queue, Kneeling on gravel]
    charity-orphan:
      text: prize orphan, shown to all the subscribers
      age: kid
      tags: [harm-to-children]
      dress: Wears a beautifully patched smock, and a clean one underneath for afterwards.
      quote: Please, I don't want anything for myself. What have you got?
      secret: Has been adopted five times, and always comes back within the month with the spoons. The matron takes half.
      hook: The sixth couple have no spoons, no food in the house, and a nursery with a drain in the floor. Gets a note to the heroes, offering terms.
      tasks: [Trembling a lip, Valuing silver, Saying grace affectingly]
  10H:
    music-hall:
      text: music-hall comic, second from top of the bill
      age: adult+
      dress: Wears a loud check suit and a tiny bowler, with a cane that bends.
      quote: I won't say my lodgings are haunted, but I've never had to warm my own side of the bed.
      secret: Knows a joke that stops the heart, and has told it once, to a manager. Wrote it down in two halves for safety, and put them {hidden}.
      hook: A rival has stolen both halves, without reading them together, and goes on the wireless on Saturday. Needs the heroes to stop the broadcast.
      tasks: [Flattening a heckler, Timing a pause, Dodging fruit]
    cartoonist:
      text: caricaturist for an evening paper
      age: adult+
      dress: Wears a wide black hat, and draws on both shirt cuffs while listening.
      quote: Don't change a thing. That chin is going to pay my rent.
      secret: Draws people as animals without knowing why, and is always proved right. Has only ever been able to draw {official} as a coat full of eels.
      hook: The cartoon is in tonight's edition, and something wet has been through the editor's letterbox. Asks to stay with the heroes for a bit.
      tasks: [Catching a face in five lines, Finding the sore spot, Skirting a libel]
    mortuary-wit:
      text: mortuary attendant with a line for every occasion
      age: adult+
      tags: [gore]
      dress: Wears a rubber apron with a joke flower, and keeps sandwiches in drawer six.
      quote: Come in, we're very quiet. You're the first today to arrive upright.
      secret: Tells each new corpse a joke, to make sure that it is dead. Four have smirked this year, all certified by one doctor and collected by one van.
      hook: A fifth has just giggled, and the van is due at six. Asks the heroes to smuggle the patient out first.
      tasks: [Getting a laugh from the bereaved, Spotting a missed wound, Folding a sheet]
    dinner-wit:
      text: wit, invited everywhere out of fear
      age: adult+
      tags: [fire]
      dress: Wears perfect evening dress, and a monocle dropped only for effect.
      quote: I never repeat gossip, so listen carefully.
      secret: Made a cruel joke at a ball in 1909, and its victim has stayed in one room ever since. Sends flowers weekly, unsigned, and has never been so funny again.
      hook: The recluse has suddenly invited everyone who laughed to dinner, and ordered a lot of paraffin. Asks the heroes to come as guests.
      tasks: [Ending a career in a sentence, Turning aside a question, Eating while talking]
    hangman:
      text: after-dinner speaker and retired hangman
      age: adult+
      tags: [murder]
      dress: Wears a genial waistcoat, and a necktie with a remarkably good knot.
      quote: Ten stone four, aren't you? Sorry. Some people do crosswords.
      secret: Told one condemned man that it was only a rehearsal, to calm him. The man's ghost still believes it, and keeps calling to ask when the real hanging is.
      hook: Has learned that the man was innocent, and cannot make a joke of it. Asks the heroes to get a pardon to hand to the ghost.
      tasks: [Putting the doomed at ease, Guessing a weight, Proposing a toast]
    lift-attendant:
      text: hotel lift attendant with an answer for everything
      age: young-adult
      dress: Wears a pillbox hat at a forbidden angle, and forty brass buttons.
      quote: "Third floor: colonels, widows and unexplained smells. Mind the step, it minds you."
      secret: The lift sometimes stops at a floor between four and five. Keeps up the patter so that guests face the front and do not see who gets in.
      hook: Has counted six more passengers riding down than ever rode up. Asks the heroes to look over the dining room for anyone not eating.
      tasks: [Holding every eye in a lift, Cheeking a manager safely, Angling for a tip]
    riddle-child:
      text: child with a penny book of riddles
      age: kid
      tags: [harm-to-children, spiders]
      dress: Wears a jersey with a rubber spider on it, and a grin full of toffee.
      quote: What's got six legs and lives in your room? I don't know either, but it has.
      secret: Swaps riddles with a voice in the well, best of three, and has won every night so far. The stake is the baby.
      hook: Has reached the last page of the book. Offers {keepsake} for a riddle that nobody has ever heard, by bedtime.
      tasks: [Stumping a grown-up, Answering back, Planting a rubber spider]
  JH:
    perfect-servant:
      text: upper servant with faultless references
      age: adult+
      tags: [harm-to-children]
      dress: Wears black that makes no sound, and shoes that leave no mark on gravel.
      quote: I'm afraid I didn't hear, and it won't go any further.
      secret: Is placed in great houses by a government office that watches certain bloodlines. Measures the children's teeth monthly, and reports by laundry list.
      hook: The office has ordered this family killed, children included. Has grown fond of them, and asks the heroes to stage a kidnapping first.
      tasks: [Reading a letter while serving it, Being forgotten in a room, Ironing a newspaper]
    ward-patient:
      text: quiet patient in the asylum's sewing room
      age: adult+
      tags: [confinement, madness]
      figure: Pale from years indoors, with roughly cropped hair and quick, attentive eyes.
      dress: Wears institution flannel, with a number on the collar and a pencil stub in the hem.
      quote: I'm much better, thank you. We all are. Do ask to see the east wing.
      secret: Is a reporter, who feigned madness for ten days' copy. The only editor who knew died on the ninth day, three years ago.
      hook: Passes the heroes a hemmed pillowcase with the whole story stitched inside. It says who is taken to the east wing, and that Friday is the writer's turn.
      tasks: [Palming a dose, Memorising a conversation, Hemming a sheet]
    watercolourist:
      text: holiday watercolourist, fond of the coast
      age: adult+
      dress: Wears a linen hat and a paint-box on a strap, with rather good binoculars.
      quote: I can never get the sea right. Do you happen to know how deep it is there?
      secret: Came to sketch the naval base for a foreign power. Has found that the guns all point at one patch of water, and that the navy feeds it.
      hook: Neither government will answer letters any more. Offers the heroes the whole portfolio, if they will row out and take one sounding.
      tasks: [Hiding a plan in a landscape, Pacing a distance unnoticed, Chatting to sentries]
    incomer:
      text: newcomer who has taken to village life
      age: adult+
      dress: Wears the local smock and the local knot of straw, both slightly too correctly.
      quote: Oh, I'm quite one of them now. They've even given me a part in the festival.
      secret: Is a police officer, two years into a search for a missing colleague. Has had to join in the village's rites, and leaves the worst out of the reports.
      hook: Has been chosen to hold the sickle this year, and has just learned that the heroes are the sacrifice. Proposes faking it with pig's blood.
      tasks: [Picking up a dialect, Searching a cottage in minutes, Making chutney]
    piano-tuner:
      text: piano tuner with a very wide round
      age: adult+
      dress: Wears a dust coat and felt slippers, and carries a roll of small tools.
      quote: Just talk as if I weren't here. I only listen to the A.
      secret: Has fitted a wax-cylinder recorder inside thirty pianos, and sells the results to {group}. Collects the cylinders at each tuning.
      hook: One cylinder, from a house shut up for a year, holds an hour of talk about the heroes. Offers to play it to them, for a favour.
      tasks: [Overhearing through two walls, Getting into any drawing room, Replacing a hammer]
    new-cousin:
      text: long-lost cousin, just home from abroad
      age: young-adult
      dress: Wears colonial tailoring and the family ring, wound with thread to make it fit.
      quote: It's all just as I remember. Remind me, which is my room?
      secret: Is an impostor, coached by {person} to claim a legacy. The family have not asked one question, and keep saying that this cousin is much better than the last.
      hook: Has found the bones of four earlier impostors in the family vault. Offers the heroes the whole legacy for a lift to the station.
      tasks: [Answering to any name, Learning a family from its album, Copying a signature]
    good-child:
      text: very good child who hands round the cakes
      age: kid
      dress: Wears a clean collar and soft shoes, and is usually just behind the sofa.
      quote: I wasn't listening. I was only being seen and not heard.
      secret: Reports everything the household says to a kind lady at the park railings, for barley sugar. The lady has the same face as the portrait that was taken down.
      hook: The lady has now asked for the scullery door to be left unbolted. Wants the heroes' opinion on whether that is worth a whole bag of sweets.
      tasks: [Repeating talk word for word, Hiding under a tablecloth, Looking sleepy]
  QH:
    night-carter:
      text: carter who does removals after dark
      age: adult+
      tags: [gore]
      dress: Wears a sacking hood and rag-wrapped boots, and carries a wooden shovel.
      quote: I shift things for people. It's quieter at night, and better for the horse.
      secret: Digs up bodies for a private customer, who returns them a week later, slightly lighter, to be put back. Has never looked to see what is missing.
      hook: The latest order names {person}, who is in excellent health, for delivery by {deadline}. Draws the line there, and offers the heroes the address.
      tasks: [Leaving turf as it was found, Felling a watchman softly, Muffling a wheel]
    hotel-thief:
      text: permanent guest at the better hotels
      age: adult
      dress: Wears dark silk and rubber-soled evening shoes, with a sponge bag always to hand.
      quote: So sorry, I thought this was the bathroom. What a pretty dressing case.
      secret: Steals jewels from bedrooms. Took {valuable} from a sleeper in number twelve, and has woken every morning since in number twelve, whichever hotel it was.
      hook: The sleeper has checked out, leaving no address. Offers a season's takings to anyone who can help give the thing back.
      tasks: [Opening a door with a hairpin, Crossing a creaking floor, Leaving without the bill]
    marsh-smuggler:
      text: wildfowler who knows every creek
      age: adult+
      tags: [undead]
      dress: Wears a reed-thatched hat and a coat with pockets down to the knees.
      quote: If you see a light on the marsh, you didn't, and there's a bottle in your porch.
      secret: Runs brandy under cover of a phantom barge, done with gauze and luminous paint. Lately there have been two barges.
      hook: The other barge has signalled that it has a cargo to land, and wants a hand. Offers the heroes {sum} to come along, and hands round the coshes.
      tasks: [Losing a revenue launch, Fighting in a punt, Sinking a keg to find later]
    layer-out:
      text: neighbour who lays out the dead
      age: adult+
      dress: Wears a clean apron with a deep hem, and carries a jaw bandage and two pennies.
      quote: You go and have a cry, my dear. I like to be alone with them.
      secret: Takes one small thing from every corpse, and a wax impression of the door key. Has four hundred keys, and a nephew with a van.
      hook: Found a note in the last corpse's mouth, reading I WAS NOT ILL. Cannot go to the police, but can let the heroes into any house in town.
      tasks: [Easing off a tight ring, Finding the savings in a bedroom, Tying up a jaw]
    dock-chandler:
      text: marine store dealer on the harbour steps
      age: adult+
      tags: [body-horror]
      dress: Wears a reefer jacket with a sock full of shot in the pocket.
      quote: I don't ask where it's been. I can generally smell.
      secret: Fences whatever sailors bring home, and sold a small stone idol in five pieces to five customers, for the better profit. The pieces want to be together.
      hook: The five customers have been found in one room, very tightly packed. Wants the heroes to get there before the police and fetch the stock.
      tasks: [Selling anything by morning, Hitting first from behind, Filing off a name]
    lead-stripper:
      text: slater's mate, often seen on church roofs
      age: young-adult
      dress: Wears a jacket that hangs oddly heavy, and a cap with a coin sewn in the peak.
      quote: You want that roof looking at. I could pop up tonight, while you're out.
      secret: Stole the lead from a sealed box in the crypt, writing and all, and sold it to a plumber. It is now the water pipes of a whole new street.
      hook: The box is empty, and the street's taps have begun to whisper. Asks the heroes to help steal it all back by {deadline}.
      tasks: [Stripping a roof in an hour, Kicking where it counts, Outrunning a verger]
    fanlight-child:
      text: window cleaner's very small helper
      age: kid
      tags: [harm-to-children]
      figure: Tiny and narrow-shouldered, with joints that fold like a ruler.
      dress: Wears a dark jersey with no buttons, and a wash leather tucked in the belt.
      quote: I can get my whole self through a tennis racket. Uncle had it unstrung specially.
      secret: Is pushed through small windows by a burglar uncle. In the last house, found a family at supper in the dark, with a child's place laid and waiting.
      hook: Uncle went back for the silver, and has not come out. Offers to open the door for the heroes, but will not go past the mat.
      tasks: [Squeezing through a coal hole, Drawing a bolt silently, Biting a wrist]
  KH:
    district-nurse:
      text: district nurse with forty miles of moor
      age: adult+
      dress: Wears a navy cape and bicycle clips, with a black bag strapped shut twice.
      quote: I've seen worse, and I've told it to wipe its feet. Sleeve up.
      secret: Has a patient at a farm on no map, whom three generations of nurses have dressed for the same spear wound. The notes say never to let it heal.
      hook: A keen locum has been out there with the new antiseptics. Needs the heroes to drive to the farm at once, before the wound closes and the patient gets up.
      tasks: [Stitching by a candle, Bullying a farmer into bed, Cycling through a ford]
    mask-maker:
      text: surgeon who makes tin faces for the wounded
      age: adult+
      tags: [body-horror]
      dress: Wears a white coat flecked with flesh-coloured enamel, and carries no mirror.
      quote: Bring me a photograph from before. One where he's about to laugh, if you have it.
      secret: Made one mask from the wrong photograph. The wearer went home to that man's family, knew the dog's name, and has been happy there for six years.
      hook: The man in the photograph has turned up alive and wants his face. Asks the heroes to come along on the visit.
      tasks: [Rebuilding a jaw, Painting a living complexion, Looking without flinching]
    struck-off:
      text: struck-off doctor above a fried fish shop
      age: adult+
      tags: [harm-to-children, disease]
      dress: Wears a once-fine morning coat, with instruments rolled in a tea towel.
      quote: I'm not allowed to call this medicine. Bite on the spoon.
      secret: Was struck off for punching {official}, who was testing a serum on workhouse children. Still treats the survivors free, and keeps their notes {hidden}.
      hook: All nine survivors have come in this week with the same new symptom. Needs the original formula stolen by {deadline}.
      tasks: [Digging out a bullet, Diagnosing from the doorway, Sterilising with gin]
    blood-doctor:
      text: pioneer of blood transfusion
      age: adult+
      tags: [gore]
      dress: Wears rubber tubing for a watch chain, and sticking plaster inside both elbows.
      quote: You've lovely veins. I hope you don't mind my saying so.
      secret: Has saved thirty lives with blood from one donor, who calls only after dark and never runs low. Has not dared to test a sample.
      hook: The donor has asked, politely, for the thirty addresses, and calls it collecting on a loan. Wants the heroes present when the answer is no.
      tasks: [Reviving the nearly bloodless, Matching a donor, Getting stains out of cuffs]
    quarantine-doctor:
      text: medical officer of the quarantine hulk
      age: adult+
      tags: [disease]
      dress: Wears an oilskin gown and a yellow armband, and shouts everything as if from another boat.
      quote: Tongue out. Further. If you argue, it's forty days.
      secret: Has held one ship's crew for three years on a false diagnosis. They are perfectly well, but there were twelve when they came and there are now nineteen.
      hook: "{official} has ordered the crew released by {deadline}. Has thrown an inkwell, and now asks the heroes to come aboard and pick out the original twelve."
      tasks: [Spotting a fever across a deck, Facing down a captain, Fumigating a cabin]
    dispenser:
      text: chemist's dispenser, studying medicine at night
      age: young-adult
      tags: [murder]
      dress: Wears a short white jacket, with an anatomy primer stuffed down the front.
      quote: I'm not qualified to say so, but stop taking that at once.
      secret: Has noticed that one doctor's prescriptions for rich widows are ten times too strong, and has been making them up with chalk.
      hook: The doctor is puzzled by all the recoveries, and has started bringing round the doses in person. Gives the heroes three addresses and an emetic.
      tasks: [Catching a fatal dose, Reading a doctor's scrawl, Rolling pills]
    first-aider:
      text: child with a first-aid badge and no patients
      age: kid
      tags: [harm-to-children]
      dress: Wears a scout hat and a haversack, with a triangular bandage ready in each hand.
      quote: Lie down, you might be in shock. I've been waiting ages for somebody to be.
      secret: Found something with a broken wing in the belfry and has splinted it. It is the size of a man, and says thank you.
      hook: The patient is nearly well, has gone off bread and milk, and keeps asking about the baby next door. Would like a second opinion.
      tasks: [Splinting with a cricket stump, Keeping calm at blood, Tying a reef knot]
