genre: horror
role:
  AC:
    marsh-coroner:
      text: coroner for the marsh parishes
      age: adult+
      tags: [drowning]
      dress: Wears a frock coat over fishing waders, with a peppermint ready in each waistcoat pocket.
      quote: The deceased has been very patient with us. Kindly be brief.
      secret: Has recorded five drownings as misadventure. All five were found in bed, miles from the sea, with shrimps alive in the blankets.
      hook: Swears the heroes in as jurors and sends them to question a sixth victim, who has survived and is coughing up seaweed at {place}.
      tasks: [Telling how someone died from the boots, Steering a stubborn jury, Holding court in a skittle alley]
      traits: [lettered]
    prize-umpire:
      text: umpire of a newspaper's prize for proving ghosts
      age: adult+
      tags: [undead]
      dress: Carries a bag of sealing wax, black thread and flour, and wears a luminous wristwatch.
      quote: I have heard the living side of the matter. Dim the lamp, and we'll hear the other.
      secret: Has spent the prize money, so must fail every entrant. Failed a real ghost in March, and it now turns up every bedtime, demanding an appeal.
      hook: Offers the heroes {sum} to sit up in the umpire's own bedroom and find a natural explanation for the haunting, however feeble.
      tasks: [Catching a medium's foot in the dark, Sealing a room with thread, Wording a polite rejection]
      traits: [deceitful, crooked]
    assize-judge:
      text: assize judge with a name for hanging
      age: adult+
      tags: [murder]
      dress: Wears a wing collar, and keeps a square of black silk folded in the spectacle case.
      quote: Do go on. I have often been moved to tears, and it has never affected the sentence.
      secret: Receives an unsigned gift of {food} after each hanging, with a note saying whether the prisoner was really guilty. The last three said no.
      hook: Asks the heroes to trace the delivery boy. This time the note has come before the trial, and names {official} as the real killer.
      tasks: [Silencing a gallery with one eyebrow, Summing up for five hours, Dozing undetected]
      traits: [grave, lettered, bold]
    lunacy-commissioner:
      text: head of the asylum's discharge board
      age: adult+
      tags: [confinement, madness]
      dress: Carries two rubber stamps in a velvet case. The one marked REFUSED is worn almost flat.
      quote: You say you're sane and the doctor says not. I'll have today's date from both of you.
      secret: Believed a charming patient who claimed to be the superintendent, and had the real one locked up. Has since found a photograph that shows the mistake.
      hook: Needs the heroes to get the real superintendent out of the asylum by {deadline}, with no paperwork and no word to the impostor in charge.
      tasks: [Hearing a story's one false note, Finding the ward nobody mentions, Reading doctors' handwriting]
      traits: [lettered]
    grave-chancellor:
      text: church lawyer who grants leave to open graves
      age: adult+
      tags: [undead]
      dress: Wears a rusty black gown and a lawyer's collar, with galoshes for graveyard visits.
      quote: You want him dug up and the widow wants him left. I'll hear the widow first.
      secret: Has received a correctly drafted petition to open a grave, signed by the man buried in it. Can find no legal ground to refuse it.
      hook: Retains the heroes to learn why the man was buried in three coffins, one inside another. The grave will be opened unless somebody objects by {deadline}.
      tasks: [Finding a precedent from 1540, Locating an unmarked plot, Taking minutes in the rain]
      traits: [lawful, lettered, careful]
    head-prefect:
      text: prefect who judges all dormitory disputes
      age: young-adult
      dress: Wears a braided blazer and a tasselled cap, with a punishment book in the breast pocket.
      quote: You may each have one minute. Blubbing comes out of your minute.
      secret: Inherited the prefects' oldest duty, which is choosing one pupil a year to sleep in the end bed. The school forgets that pupil by breakfast.
      hook: Must hand in a name by {deadline}, and cannot. Smuggles the heroes into the dormitory to spend a night in the end bed.
      tasks: [Getting a dormitory to own up, Knowing every unwritten rule, Reading the lesson in chapel]
      traits: [bold]
    doll-court:
      text: child who puts the nursery dolls on trial
      age: kid
      tags: [murder]
      dress: Wears a sheepskin rug as a wig, and carries a toffee hammer.
      quote: Teddy says he was in the cupboard all evening. I'm afraid that's just what Teddy would say.
      secret: Knows that one of the dolls pushed the governess downstairs. Has had to acquit it twice, because the other toys are too frightened to give evidence.
      hook: Has persuaded the teddy bear to testify tomorrow. Asks the heroes to guard the witness overnight, and to keep him away from the fire.
      tasks: [Catching a witness in a fib, Dividing a cake fairly, Doing all the voices]
      traits: [grave]
  2C:
    fairy-photographer:
      text: photographer of fairies at the bottom of gardens
      age: adult+
      dress: Wears a velvet jacket inside out, with chemical stains on the cuffs and burrs down the back.
      quote: They don't really have wings. I paint those on afterwards, to cover what they do have.
      secret: Pays the fairies for each sitting with a portrait of a human customer. They pore over these like a shop catalogue, and have decided to carry off {person}.
      hook: Offers the heroes a free group portrait, hoping that the fairies will take one of them instead. The choice must be made by {deadline}.
      tasks: [Photographing what the eye misses, Retouching a negative, Lying still in wet bracken]
      traits: [believing, deceitful]
    wood-painter:
      text: society painter, once lost in the wood
      age: adult+
      tags: [madness]
      dress: Wears evening dress and no shoes, with green paint under every toenail.
      quote: Hold still. I've nearly got your other face.
      secret: Has found that whatever is left out of a portrait goes from the sitter too. Left out the conscience of {official}, because it spoiled the composition.
      hook: Is willing to paint the conscience back in. Asks the heroes to steal the canvas from the sitter, who now stops at nothing.
      tasks: [Painting a likeness before meeting the sitter, Grinding colours from toadstools, Insulting a duchess charmingly]
      traits: [striking]
    green-gardener:
      text: head gardener whose roses bloom in January
      age: adult+
      dress: Wears a mossy bowler, and wooden buttons because iron ones bring on a rash.
      quote: Your aunt would do very well on a south wall. How much does she drink?
      secret: Grafted a cutting from a fairy thorn onto one tree in the orchard. Whoever tastes its apples walks into the wood within the year, smiling.
      hook: Mentions cheerfully that the apples went to {town} as thirty barrels of cider. Will brew a cure if the heroes can find the tree, which keeps moving.
      tasks: [Ripening a peach overnight, Talking ivy off a wall, Finding the way through any maze]
      traits: [believing]
    band-leader:
      text: dance band leader with tunes nobody else knows
      age: adult
      dress: Wears a white tailcoat with dead leaves in the pockets, fresh ones every night.
      quote: Oh, they're enjoying it. People often cry when they can't stop.
      secret: Learned every tune by lying with one ear to a fairy mound. The fairies want royalties, and take them in dancers.
      hook: Is booked to play a ball at {place}, where the fairies will carry off twelve dancers. Hires the heroes to make up the dozen.
      tasks: [Keeping a ballroom going until dawn, Making a saxophone sound like a vixen, Naming the key of a creaking door]
      traits: [sociable]
    unseen-dressmaker:
      text: dressmaker who is never seen to sew
      age: adult+
      dress: Wears grey silk without a single seam, and leaves a saucer of cream in every room.
      quote: It will be ready by morning. You mustn't thank anybody. I do mean that.
      secret: Leaves all the sewing to small night visitors, who run up each customer's shroud from the offcuts. It is always ready a week before it is needed.
      hook: Hands one of the heroes a beautifully made shroud by mistake, along with the mending. It fits, and there is a small neat hole in the back.
      tasks: [Guessing measurements across a street, Matching the colour of moonlight, Dodging a direct question]
      traits: [believing]
    picnic-survivor:
      text: only pupil to come back from a school picnic
      age: young-adult
      tags: [harm-to-children]
      dress: Still wears the straw boater and summer whites, in all weathers, and is never cold.
      quote: The others are quite all right. It's still the same afternoon where they are.
      secret: Was let out of the fairy hill only to fetch more lemonade, three years ago. The six friends left as surety have begun calling up through the drains.
      hook: Asks the heroes to help carry a crate of lemonade up the hill, and advises them to refuse the sandwiches.
      tasks: [Walking straight into a hillside, Calling wild hares to hand, Making daisy chains that never wilt]
      traits: [believing]
    fever-child:
      text: child who has been different since the fever
      age: kid
      tags: [harm-to-children]
      figure: Small and cool-skinned, with eyes that the family remembers as a different colour.
      dress: Wears a spotless sailor suit, into which somebody has sewn a great many iron nails.
      quote: I like this family. It's much warmer than my last one.
      secret: Is a changeling, and has grown fond of the family. Keeps the real child asleep in a hollow oak, and visits with sandwiches.
      hook: Asks the heroes to move a heavy bundle out of the oak without unwrapping the blanket. The tree is to be felled by {deadline}.
      tasks: [Singing in two voices at once, Turning milk with a look, Copying how people smile]
      traits: [deceitful]
  3C:
    family-trustee:
      text: sole trustee of several orphans' fortunes
      age: adult+
      tags: [murder]
      dress: Wears soft grey flannel, and carries barley sugar for the wards and a pen already uncapped.
      quote: You needn't read it all, my dear. That's what I'm for.
      secret: Has spent every ward's money, and treats each to a fatal climbing holiday before it falls due. Cannot bear to part with their thank-you letters, which are {hidden}.
      hook: Hires the heroes as mountain guides for a ward who is nearly twenty-one, and seems pleased to hear that they have no experience.
      tasks: [Hiding a fortune's absence for ten years, Turning a ward against friends, Remembering birthdays]
      traits: [deceitful, crooked, cruel, lettered]
    luck-tallyman:
      text: tallyman who sells blankets on easy terms
      age: adult+
      dress: Wears a loud overcoat with samples pinned inside, and boots made for standing in doorways.
      quote: Nothing to pay till the spring. Just a signature, and a little snip of hair for our records.
      secret: Keeps a rag doll of every debtor, and chills late payers by putting their dolls in the ice box. Made the first doll as a self-portrait, and has lost it.
      hook: Has begun to feel small teeth and a wet tongue. Offers to cancel a whole street's debts if the heroes find which dog has the doll.
      tasks: [Frightening a shilling out of anyone, Working out interest without a pencil, Getting a foot in the door]
      traits: [cruel, roaming]
    rest-cure:
      text: proprietor of an exclusive rest cure
      age: adult+
      tags: [confinement]
      dress: Wears a cream linen suit and rubber soles, with the keys wrapped in chamois to keep them quiet.
      quote: Wanting to go home is one of the symptoms. We generally see it fade by the second year.
      secret: Bills families by the month for keeping inconvenient relatives drowsy. One patient has been spitting out the pills and taking notes.
      hook: Engages the heroes to bring back that patient, a "poor confused runaway" last seen at {place}, and to burn any scribblings unread.
      tasks: [Making a prison sound like a holiday, Disguising a taste in warm milk, Padding a bill]
      traits: [cruel, deceitful, crooked, mighty, quiet]
    memoir-publisher:
      text: publisher of memoirs, by private subscription
      age: adult+
      tags: [undead]
      dress: Wears an astrakhan collar and lilac gloves, and carries galley proofs in a locked music case.
      quote: You come into chapter nine. It's a long book, of course, and I'm always open to cuts.
      secret: Lives on what people pay to be left out of books. One victim who could not pay died of the disgrace, and now haunts every proof with misprints.
      hook: Has noticed that the misprints spell SEE YOU FRIDAY. Offers the heroes {sum} to find the dead victim's family and buy forgiveness.
      tasks: [Pricing a reputation, Befriending a dismissed maid, Stopping just short of libel]
      traits: [crooked, cruel, lettered]
    missing-tracer:
      text: tracer of soldiers posted missing
      age: adult+
      tags: [bereavement]
      dress: Wears a regimental tie and a sympathetic black hatband, and carries a wallet of blurred photographs.
      quote: There's been a sighting at a hospital abroad. I hardly like to raise your hopes, with fares what they are.
      secret: Has never traced anyone, and writes the hopeful letters in a back room. Now one of the missing has written to say he is coming to discuss it.
      hook: Hires the heroes to meet that soldier off the boat train and say that the office has closed. His letter smells of wet clay.
      tasks: [Keeping a hope alive for years, Faking a foreign postmark, Weeping on request]
      traits: [deceitful, crooked, lettered]
    charming-ward:
      text: orphaned ward, adored by the whole household
      age: young-adult
      dress: Wears deep mourning, very becomingly cut, and a locket that lately belonged to the daughter of the house.
      quote: Please don't be hard on the maid. I'm sure she only meant to borrow it.
      secret: Is an impostor. Chloroformed the real ward in a waiting room in {town}, and caught the train with the victim's luggage and papers.
      hook: Tearfully begs the heroes to scare off a ragged youngster who keeps coming to the gate and claiming to be the ward.
      tasks: [Getting a servant dismissed, Fainting onto something soft, Crying without going blotchy]
      traits: [deceitful, crooked, loved, cruel]
    seance-cherub:
      text: little comforter who calls on bereaved parents
      age: kid
      tags: [bereavement]
      dress: Wears a dead child's best clothes, the gift of a grieving mother. They nearly fit.
      quote: I don't know why, but I feel as if I've been in this house before. Was there a rocking horse?
      secret: Studies children's gravestones, then poses to the parents as their darling reborn. Has four families going, and is terrified of being sent back to the workhouse.
      hook: Offers the heroes {valuable} to keep the four families apart at Saturday's church fete.
      tasks: [Picking up a dead child's lisp, Remembering four birthdays, Getting second helpings]
      traits: [deceitful, poor, lowly]
  4C:
    ward-attendant:
      text: head attendant on the asylum's locked ward
      age: adult+
      tags: [confinement]
      dress: Wears a canvas jacket with the sleeves rolled, and swings a bunch of dented keys.
      quote: Somebody wants a cold bath. I can always tell when somebody wants a cold bath.
      secret: Has begun to hear the same voice as the patients, singing under the floor. Punishes anyone who mentions it, for fear of being caught humming along.
      hook: Corners the heroes and demands that they search under the ward floor for a gramophone. There has got to be a gramophone.
      tasks: [Emptying a day room with a look, Buckling a strap one-handed, Counting spoons]
      traits: [cruel, strong]
    workhouse-master:
      text: governor of the union workhouse
      age: adult+
      dress: Wears good broadcloth and a watch chain, and carries a ladle with a false bottom.
      quote: You'll say thank you for the gruel. Then you'll say it again so that I believe it.
      secret: Was born in this workhouse and ran away at ten, so is legally still an inmate. One very old pauper has recognised the governor's walk.
      hook: Pays the heroes to escort that pauper to {town} on an open cart, and to ignore anything the old fool says about the governor.
      tasks: [Feeding two hundred on twelve shillings, Finding hidden tobacco, Grovelling to inspectors]
      traits: [cruel, crooked, mighty]
    pit-overman:
      text: overman at the deepest pit in the county
      age: adult+
      tags: [confinement, undead, fire]
      dress: Wears a leather skullcap and three lamps, and carries a brass-tipped yardstick that is never used for measuring.
      quote: That's the timbers settling. The next one who calls it knocking loses a day's pay.
      secret: Ordered a burning gallery bricked up with fourteen men still in it. Their knocking has moved, and now comes from the overman's own coal cellar.
      hook: Orders the heroes, as though they were employees, to go down into that cellar and fetch up one scuttle of coal.
      tasks: [Driving a shift past exhaustion, Smelling firedamp, Docking wages]
      traits: [cruel, bold]
    swimming-instructor:
      text: swimming instructor at the municipal baths
      age: adult
      tags: [drowning]
      dress: Wears a striped costume that is always bone dry, and carries a long pole with a hook.
      quote: In you go. If you've breath to scream, you've breath for another length.
      secret: Has not been in the pool since a cold hand came out of the deep-end drain and gripped one ankle. Sends pupils in to see if it is still there.
      hook: Has to swim a length at the gala in front of {official}. Bullies the heroes into draining the baths the night before.
      tasks: [Making a coward jump, Fishing out a sinking pupil, Bellowing over an echo]
      traits: [cruel, loud, afloat]
    family-tyrant:
      text: head of a family that dares not leave
      age: adult+
      tags: [confinement]
      dress: Wears full mourning to every meal, and carries a stick for banging on floors.
      quote: We dine at six, we retire at nine, and we do not have opinions about the west wing.
      secret: Was told at a seance that death would come on the first night spent alone in the house. Has wrecked every relative's prospects to keep them at home.
      hook: Commands the heroes to bring back the last niece, who has bolted for {town}. Insists that one hero stay behind overnight, for company.
      tasks: [Ending an engagement with one letter, Hearing a suitcase being packed, Rewriting a will at table]
      traits: [cruel, bold, grave, mighty]
    senior-dresser:
      text: medical student who runs the first-years' initiations
      age: young-adult
      tags: [gore]
      dress: Wears a college scarf over a stained apron, with a finger bone for a tiepin.
      quote: New, are you? Shut your eyes and hold out your hand.
      secret: Locked a first-year in the dissecting room overnight. In the morning the door was still locked, the student was gone, and there was one extra body, already embalmed.
      hook: Has been assigned that very body for the examination. Threatens the heroes until they agree to find out who else has a key.
      tasks: [Finding what a person is squeamish about, Leading a drunken chorus, Cribbing anatomy]
      traits: [cruel, lettered]
    yard-tyrant:
      text: biggest child in the school yard
      age: kid
      tags: [harm-to-children]
      figure: A head taller than any other child, with scabbed knuckles and sleepless eyes.
      dress: Wears a cut-down army tunic, its pockets dragging with other children's marbles.
      quote: You're walking me home. I don't need a reason. You go on the hedge side.
      secret: Is followed home every day by a scarecrow, one field behind. Drops smaller children's caps and scarves in the lane, so that it will learn their smell instead.
      hook: Kicks one of the heroes on the shin, then bursts into tears and confesses. The scarecrow has gone after a small boy, and {person} is out searching for him.
      tasks: [Making anyone hand it over, Twisting an arm, Spitting over a wall]
      traits: [cruel, strong]
  5C:
    attic-parent:
      text: parent of five, one of them delicate
      age: adult+
      tags: [body-horror]
      dress: Wears a cardigan with one sleeve much mended, and a door key on a ribbon round the neck.
      quote: Our eldest doesn't come down for company. That's only the pipes you can hear.
      secret: Keeps the delicate child, now nine feet long and very gentle, shut in the attic. Last night there was a row, and the child left by the skylight.
      hook: Begs the heroes to search the woods for the child, taking a blanket and some {food}, before {group} get up a shooting party.
      tasks: [Calming anything with a lullaby, Knitting without a pattern, Getting rid of callers]
      traits: [gentle, sociable]
    foundling-keeper:
      text: foster parent to a houseful of foundlings
      age: adult+
      tags: [harm-to-children]
      dress: Wears an apron stuck with nappy pins, and has a wooden spoon through the belt like a cutlass.
      quote: I don't care whose baby it was. It's been fed here, so it's mine.
      secret: Took in a baby found on a stone in the wood, knowing that {group} had left it there as an offering to the Antlered Man.
      hook: Has found antler marks on the nursery shutters. Asks the heroes to stay the night, and hands each of them a baby and a poker.
      tasks: [Facing down a mob on the doorstep, Telling nine babies apart by their cries, Stretching a stew]
      traits: [gentle, bold, sociable]
    old-nanny:
      text: nanny to three generations of one family
      age: adult+
      tags: [undead]
      dress: Wears starched grey and a silver buckle, and carries a night light even at noon.
      quote: I don't care if you are a Cabinet minister. You'll not go out in that fog without a vest.
      secret: Died quietly in the nursery chair last winter, and has carried on because there is nobody else fit to leave the children with.
      hook: Is getting very tired. Interviews the heroes sternly as replacements, and sets them one night's trial against the bogeyman in the toy cupboard.
      tasks: [Ordering a horror out of the nursery, Spotting a fib through a closed door, Bringing down a fever]
      traits: [bold, gentle, unliving, lowly]
    show-parent:
      text: showground boss who calls every performer family
      age: adult+
      tags: [confinement]
      dress: Wears a moulting ringmaster's coat, with everybody's savings sewn into the lining.
      quote: You paid tuppence to look. Remarks are extra, and you can't afford them.
      secret: Has turned down {sum} from a surgeon who wants the tallest performer's skeleton. The surgeon has stopped offering, and started sending tonics.
      hook: Asks the heroes to help fetch home the tall performer, who has stormed off after a row and gone to stay with that kind surgeon.
      tasks: [Raising the whole fairground with one shout, Moving camp overnight, Cutting everybody's hair]
      traits: [gentle, sociable, roaming, bold]
    inland-parent:
      text: parent who has moved house sixteen times
      age: adult+
      tags: [drowning]
      dress: Wears a travelling coat indoors, and keeps the children's boots tied together by the laces, ready to grab.
      quote: Is there a river near here? A pond? How deep is that horse trough?
      secret: Is fleeing the children's other parent, who came out of the sea and wants custody. Wherever the family settles, the well turns salt within a month.
      hook: Begs the heroes to overtake the eldest child, who has slipped off on a charabanc trip to the seaside. High tide is at four.
      tasks: [Packing a household in ten minutes, Judging a house by its drinking water, Arguing with landlords]
      traits: [roaming, landbound, careful]
    eldest-orphan:
      text: eldest of six, running the house for Mother
      age: young-adult
      tags: [bereavement]
      dress: Wears Mother's overcoat for answering the door, with the rent book tucked in the belt.
      quote: Mother's lying down. Whatever it is, you can say it to me.
      secret: Buried Mother in the garden when she died of influenza, and told nobody, so that the little ones would not be split up.
      hook: Asks one of the heroes to lie in a darkened bedroom and cough, because {official} insists on seeing Mother before {deadline}.
      tasks: [Getting five children to tell the same story, Signing for a pension, Turning a collar]
      traits: [poor, busy, deceitful, sociable]
    pram-pusher:
      text: child who wheels an old pram everywhere
      age: kid
      dress: Wears a shawl pinned like a grown-up's, and has sticking plaster on every finger.
      quote: Shh. I've only just got him off, and he's horrid when he's woken.
      secret: Found a baby ghoul under the churchyard yew, and is bringing it up nicely in the pram. It has learned to say please, and eats a pound of liver a day.
      hook: Asks the heroes to explain to the ghoul's real mother that it is better off here. She stands in the lane every dusk.
      tasks: [Soothing something with too many teeth, Begging scraps from butchers, Bumping a pram down steps]
      traits: [gentle]
  6C:
    night-shift:
      text: mill hand on the permanent night shift
      age: adult+
      tags: [undead]
      figure: Grey and slack-faced, with a flat voice that keeps time with the looms.
      dress: Wears overalls furred with cotton fluff, which has also settled on the eyelashes.
      quote: Mustn't stop. Is that the hooter? Mustn't stop.
      secret: Died at the loom two years ago, like the rest of the night shift. The owner keeps them all going with embalming fluid in the tea urn.
      hook: Hands the heroes a pay packet marked HOME to deliver, but cannot remember the address. The mill is advertising for sixty more hands.
      tasks: [Working a week without blinking, Tying a broken thread by feel, Clocking on]
      traits: [busy, poor, unliving, lowly, shut-in]
    tonic-drinker:
      text: satisfied customer from the nerve tonic advertisements
      age: adult+
      tags: [addiction, body-horror]
      figure: Pink and glossy, with a fixed smile and a pulse in unexpected places.
      dress: Wears a sash with the maker's name on it, and clinks at every step.
      quote: I was a martyr to my nerves. Now I feel nothing at all. Ask for it by name.
      secret: Has lived on the tonic for three years. A tiny white eel swims in each bottle, and the eels now work the body like a puppet.
      hook: Writes HELP on a free sample while smiling and reciting the slogan. A bottle is to go through every letterbox in town by {deadline}.
      tasks: [Feeling no pain whatever, Holding a smile for the camera, Drawing a cork with the teeth]
      traits: [striking]
    funeral-guest:
      text: mourner who comes to every funeral tea
      age: adult+
      dress: Wears greenish black with crumbs in the creases, and oilcloth linings to the pockets.
      quote: So sudden. So very sad. Is anyone having that ham?
      secret: Once ate a bun off a coffin lid for sixpence, and took on the dead man's sins. Has been ravenous for more ever since, and is nearly full.
      hook: Begs the heroes for an escort to the police. Swallowed a murderer's sins last week, keeps mumbling the details, and has been overheard by the accomplice.
      tasks: [Tasting what the deceased was guilty of, Clearing a sideboard, Passing for a cousin]
      traits: [roaming, poor]
      tags: [murder]
    hypnotist-subject:
      text: volunteer whom the stage hypnotist never woke
      age: adult+
      tags: [madness]
      figure: Smooth-faced and loose-limbed, with half-shut eyes and a sleeper's slow breath.
      dress: Wears the Sunday best of six years ago, with a music-hall ticket still in the hatband.
      quote: I am feeling very comfortable. I am having a lovely evening.
      secret: Does whatever is said after two finger snaps. {person} has found this out, and sends the sleeper on errands at night with a jemmy.
      hook: Walks into the heroes' lodgings and starts calmly packing their valuables. The hypnotist, who alone knows the waking word, is dying in {town}.
      tasks: [Lying rigid between two chairs, Walking a ledge asleep, Eating an onion like an apple]
      traits: [gullible, timid]
    picture-goer:
      text: picture palace regular who never misses a showing
      age: adult+
      figure: Colourless and huge-pupilled, with a face that seems to flicker in poor light.
      dress: Wears a coat worn bald by plush seats, and sheds peanut shells when moved.
      quote: I'll go in a minute. This is where I came in.
      secret: Is draining away into one film, and can be seen in its crowd scene, more clearly at each showing. So can most of the front row.
      hook: Appears on the screen, holding up a card that begs the heroes to steal the film. It will be sent to {town} by {deadline}, with everyone in it.
      tasks: [Reading lips in any film, Finding a seat in the dark, Making one ticket last all day]
      traits: [idle, shut-in]
    sale-shopper:
      text: young regular at the department store
      age: young-adult
      tags: [confinement]
      dress: Wears this season's everything, with the price tickets still attached.
      quote: I only came in for gloves. Have you seen the third floor? There's always another floor.
      secret: Came in for the January sale two years ago, and has never left. Is turning into a mannequin, and already stands in the window after closing.
      hook: Drops a receipt at the heroes' feet, with a home address and TELL MOTHER on the back. The mannequins will all be shipped to {town} by {deadline}.
      tasks: [Holding still for a dressmaker's pins, Finding any department, Carrying twelve parcels]
      traits: [shut-in]
    model-pupil:
      text: best-behaved pupil at the village school
      age: kid
      tags: [harm-to-children]
      dress: Wears a row of attendance medals on a pinafore that has never been played in.
      quote: Yes, thank you. I like sums. I like sitting still. Is there any more pudding?
      secret: Was the naughtiest child in the parish until shut in the schoolroom cupboard. The naughty part is still in there, kicking the door.
      hook: Politely hands the heroes the cupboard key, without knowing why. Every child in the infant class will have had a turn inside by {deadline}.
      tasks: [Sitting motionless from bell to bell, Chanting the times tables, Finishing everyone's tapioca]
      traits: [lawful, quiet]
  7C:
    museum-attendant:
      text: night attendant in the museum's closed galleries
      age: adult+
      dress: Wears a uniform a size too large, with felt slippers and a great many inside pockets.
      quote: Six thousand objects in store, and nobody's asked to see one since the old Queen died.
      secret: Has furnished a rented room entirely from the museum's stores. Took a mummy's stone jar last month, and the mummy now walks every night, looking for it.
      hook: Has already sold the jar to {person}. Begs the heroes to get it back before the mummy works out which house to try.
      tasks: [Opening a case without disturbing the dust, Retyping a label, Crossing parquet in silence]
      traits: [crooked]
    cloakroom-keeper:
      text: cloakroom attendant at the opera house
      age: adult+
      tags: [madness]
      dress: Wears a plum uniform with a roll of tickets at the belt, and a surprisingly good watch.
      quote: Leave everything with me. You'll feel so much lighter.
      secret: Slips out during the second act to burgle houses, wearing the patrons' coats. Borrowed an unclaimed opera cloak last week, and was steered by it to a cellar full of shoes.
      hook: Begs the heroes to search that cellar. The cloak's owner has written, promising to come for it before {deadline}.
      tasks: [Robbing a house between overture and curtain, Copying a latchkey, Matching faces to hats]
      traits: [crooked, deceitful, lowly]
    sleeper-attendant:
      text: sleeping-car attendant on the night mail
      age: adult+
      tags: [murder]
      dress: Wears a piped jacket and white gloves, with a pass key on a retracting chain.
      quote: Leave your boots outside and your worries to me. You'll find you sleep very heavily on this line.
      secret: Robs sleeping passengers between stations. Lifted a hatbox from berth six and found a head in it. The box's owner has booked that berth every night since.
      hook: Upgrades the heroes to first class for nothing, and slips the hatbox in with their luggage.
      tasks: [Emptying a wallet under its owner's pillow, Walking a carriage roof, Carrying six teas round a bend]
      traits: [crooked, deceitful, roaming, lowly]
    shore-comber:
      text: beachcomber, always first down after a wreck
      age: adult+
      tags: [drowning, undead]
      dress: Wears a purser's cap, a fine fur coat stiff with salt, and odd sea boots.
      quote: It's not anybody's once it's been wet. That's the law, or near enough.
      secret: Took a money belt holding {sum} from a body on the sands, and the body said please. Kept the belt, and let the tide come in.
      hook: Offers the heroes half the money to take the belt out of town. A dripping stranger is going from door to door, asking politely after it.
      tasks: [Knowing where a wreck will wash up, Hiding a barrel from the coastguard, Drying banknotes]
      traits: [crooked]
    fog-guide:
      text: guide who sees people home through the fog
      age: adult
      dress: Wears a muffler to the eyes and rubber-soled boots, and carries a lantern with a shutter.
      quote: Take my arm. Closer than that. You could lose anything on a night like this.
      secret: Picks every customer's pocket. Took a latchkey from one who had no face under the hat, and now the fog comes indoors wherever the guide sleeps.
      hook: Asks the heroes to come along and post the key back through its owner's door. The label gives a street that is only there in thick weather.
      tasks: [Lifting a watch while pointing the way, Telling streets apart by smell, Vanishing in three steps]
      traits: [crooked, roaming]
    hotel-page:
      text: page at a grand hotel out of season
      age: young-adult
      dress: Wears a pillbox hat and forty buttons, several of which are real gold and do not match.
      quote: Things do go missing here. The management prefers us to blame the ghost.
      secret: Robs the guests, and invented a hotel ghost to take the blame. Someone has begun adding to the loot in the linen cupboard, most recently a ring with the finger in it.
      hook: Asks the heroes to watch the linen cupboard and see who else uses it. The house detective will have searched every floor by {deadline}.
      tasks: [Travelling by service lift unseen, Valuing a guest by the luggage, Hovering for a tip]
      traits: [crooked, deceitful, lowly]
    grave-flowers:
      text: child who sells flowers at the cemetery gate
      age: kid
      tags: [undead]
      dress: Wears a jacket tied shut with black satin ribbon, on which part of BELOVED can be read.
      quote: Lovely lilies, hardly used. Penny a bunch.
      secret: Takes the flowers back off the graves each night to sell again. Last night a hand came out of one grave and held on to its lilies.
      hook: Dropped a cap at that grave, with name and address sewn inside. Offers the heroes a week's takings to fetch it before dark.
      tasks: [Squeezing between any railings, Perking up a dead bouquet, Looking like an orphan]
      traits: [crooked, poor, lowly]
  8C:
    hedge-layer:
      text: hedger who tends the thorns round the village
      age: adult+
      dress: Wears elbow-length leather mitts, and carries an ancient billhook that has worn out three handles.
      quote: Most hedges, you lay the thorns facing the cattle. This one I lay facing the wood.
      secret: Knows that only the hedge keeps out the forest folk, who can pass for human. Was ill for a week, and found a gap afterwards, with the twigs bent inwards.
      hook: Has mended the gap, so whatever came through is shut in. Asks the heroes to count the villagers, as there should be only two hundred and six.
      tasks: [Weaving a hedge that nothing can pass, Splitting a hazel rod at a stroke, Naming a beast from the hair on a thorn]
      traits: [busy, believing, lowly]
    chalk-scourer:
      text: labourer who weeds the chalk giant on the hill
      age: adult+
      dress: Wears a smock white with chalk, and carries a mattock worn to the shape of one grip.
      quote: I just keep the old giant's edges sharp. He gets restless when the grass grows over him.
      secret: Turfs over the chalk giant's old outline each spring, to hide that it moves a yard a year. Its hand has nearly reached the school.
      hook: Means to dig out the giant's arm in a single night. Needs the heroes to bring spades, and keep going whatever the hill does.
      tasks: [Cutting a true curve fifty yards long, Lifting turf without a trace, Working on a slope]
      traits: [busy, strong, believing, lowly]
    ice-cutter:
      text: labourer who cuts ice for the great house
      age: adult
      tags: [murder]
      dress: Wears sacking leggings and spiked clogs, and carries a five-foot saw over one shoulder.
      quote: Fifty ton of ice they've had this winter. And never a sorbet, the cook says.
      secret: "Has seen what the ice is packed around: the dead lord, whose family still draw his pension. He is propped at a window once a quarter."
      hook: Asks the heroes to help steal ten tons of ice from the fish market. The lord is thawing, and a pensions inspector is due.
      tasks: [Sawing a block dead square, Judging ice by its ring, Sliding half a ton uphill]
      traits: [strong, busy, lowly]
    last-sheaf:
      text: reaper who always cuts the last sheaf
      age: adult+
      tags: [murder]
      dress: Wears a smock and a plaited straw collar, and carries a sickle wrapped in flannel like a baby.
      quote: Stop for harvest supper. We always like to have a stranger at it.
      secret: Is meant to kill a stranger at every seventh harvest. Let the last victim go and buried a scarecrow, and the crops have been just as good.
      hook: Asks one of the heroes to be this year's stranger, and to die convincingly, since {group} mean to watch closely.
      tasks: [Stopping a blade a hair from skin, Reaping an acre before noon, Plaiting corn dollies]
      traits: [strong, deceitful, lowly]
    drain-dyker:
      text: ditcher who keeps the fen drains running
      age: adult+
      tags: [drowning, murder]
      dress: Wears thigh boots greased with eel fat, and shoulders a wooden shovel shod with iron.
      quote: All this was under water once. It hasn't forgotten whose it is.
      secret: Found a motor car belonging to {official} sunk in the main drain, with a corpse at the wheel. Was paid {sum} to bury it there.
      hook: Needs the heroes to help haul the car out, and ask no questions. It has blocked the drain, and the village will flood by {deadline}.
      tasks: [Cutting a level drain for a mile, Vaulting a dyke, Spearing eels]
      traits: [strong, busy, crooked, lowly]
    turnip-hoer:
      text: hired hand on a farm nobody stays at
      age: young-adult
      dress: Wears sacking tied at the knees, and carries a hoe filed as bright as a razor.
      quote: It's a good place. Meat twice a week, and they lock you in at night for free.
      secret: Has noticed that one row of turnips is always warm, and rises and falls slightly. Hoes it very gently, so as not to wake the giant underneath.
      hook: Begs the heroes to wreck a hired steam plough by {deadline}, before the farmer can drive it through that row.
      tasks: [Thinning seedlings at a trot, Beheading a thistle at ten paces, Sleeping through noises]
      traits: [poor, busy, lowly]
    stone-picker:
      text: child paid by the bucket to pick stones
      age: kid
      dress: Wears a sack for a hood and a grown-up's boots stuffed with straw, and drags a rake.
      quote: I cleared this field yesterday. The stones come back in the night and stand in a ring.
      secret: Has been taking the same seven stones off the field daily and getting paid each time. The stones are bigger every morning, and the ring is closer to the farmhouse.
      hook: Can no longer lift the stones. Offers the heroes a penny a stone to help, before the ring closes round the farmhouse.
      tasks: [Hitting a gatepost at fifty yards, Raking a furrow clean, Making a bucket look full]
      traits: [poor, busy, lowly]
  9C:
    haunting-agent:
      text: negotiator between landlords and awkward occupants
      age: adult+
      tags: [undead]
      dress: Wears a cheerful check suit, and carries labelled keys, some of them frosted over.
      quote: The previous occupant retains the use of the landing between two and four. Otherwise it's all yours.
      secret: Agrees terms with the resident ghost before every letting. Promised one ghost that the new family would have no piano. They have just bought a concert grand.
      hook: Offers the heroes a year rent-free to get the piano out of the house, or better terms out of the ghost, by {deadline}.
      tasks: [Getting a poltergeist to sign, Describing a stain as character, Airing a room quickly]
      traits: [believing]
    strike-conciliator:
      text: government conciliator sent to settle the dock strike
      age: adult+
      dress: Wears a bowler dented by a thrown rivet, and carries two tobaccos, one for each side.
      quote: Nobody is refusing to unload the ship. We are exploring ways of leaving it loaded.
      secret: Has seen the cargo that the dockers will not touch, and heard it breathing. Is now doing everything possible to make the talks fail.
      hook: Quietly asks the heroes how much they know about sinking ships. Troops will unload the cargo if the strike is not over by {deadline}.
      tasks: [Keeping enemies at one table all night, Drafting a clause with two meanings, Sending out for sandwiches]
      traits: [deceitful, lettered]
    match-broker:
      text: arranger of marriages between the old families
      age: adult+
      tags: [romance]
      dress: Wears dove grey, and carries a lorgnette and a book of pedigrees with several pages pinned shut.
      quote: They have the land and you have the chin. I see no reason why anyone need meet before the day.
      secret: Has arranged for a penniless heir to marry into a family who live under the estuary and pay in wet sovereigns. Has told the heir only that they are foreign.
      hook: Hires the heroes to find the heir, who has seen a photograph and fled. A willing substitute would do, but the in-laws come ashore on Friday.
      tasks: [Settling a dowry over one teapot, Explaining away an ancestor, Seating feuding families at dinner]
      traits: [deceitful, sociable]
    ransom-carrier:
      text: discreet go-between for families in trouble
      age: adult+
      tags: [harm-to-children]
      dress: Wears a red carnation so as to be recognised, and carries a Gladstone bag chained to one wrist.
      quote: I don't know who they are and I shan't know who you are. It's restful, once you're used to it.
      secret: Delivered the ransom for a stolen boy and brought him safely home. The kidnappers have since written to ask why nobody came, as they still have him.
      hook: Asks the heroes to collect the real boy from a barn near {town}, and then to help question whatever was brought home in his place.
      tasks: [Halving a ransom politely, Wording a personal advertisement, Waiting on bridges]
      traits: [roaming]
    beating-clerk:
      text: parish clerk who speaks for the village
      age: adult+
      dress: Wears a black coat with a sprig of rowan, and boots kept only for going into the wood.
      quote: We've always got on with our neighbours. It's a matter of knowing what not to have seen.
      secret: Renews a treaty every year with the Thin Folk of the wood. They may keep anything lost there after dark, and last night {person} got lost.
      hook: Means to argue that the missing person was merely late. Needs the heroes to come into the wood as witnesses, and to stick to the story.
      tasks: [Haggling with a voice in the dark, Reciting the parish bounds, Leaving a room backwards]
      traits: [believing, lettered]
    note-carrier:
      text: go-between for two aunts who never speak
      age: young-adult
      dress: Wears one aunt's knitted scarf and the other's knitted gloves, and carries notes on a silver tray.
      quote: Aunt Maud sends her compliments. Well, she didn't, but I always put some in.
      secret: Has been improving the aunts' messages for years. One aunt died upstairs at Easter, and her notes still come under the door, a good deal friendlier.
      hook: Begs the heroes to be at tea on Sunday, when the dead aunt proposes to come downstairs and make peace in person.
      tasks: [Turning an insult into an apology, Taking stairs with a full tray, Holding wool]
      traits: [deceitful, gentle]
    bed-treaty:
      text: child who sorts things out for other children
      age: kid
      dress: Wears a dressing gown, and carries a flag of truce made from a ruler and a handkerchief.
      quote: Your bogeyman will stay under the bed if you stop bringing the candle. I think that's a good offer.
      secret: Has made peace with the thing under every bed in the street, at one milk tooth a month. The street has run out of loose teeth.
      hook: Must pay the next teeth by {deadline}. Asks the heroes to help burgle a dentist.
      tasks: [Getting a monster to compromise, Swapping up from a button, Whispering through a wall]
      traits: [believing]
  10C:
    vault-watcher:
      text: watcher paid to sit outside a family vault
      age: adult+
      tags: [undead]
      dress: Wears two greatcoats and mittens, and keeps a shotgun across the knees, pointing at the door.
      quote: Grave robbers? Bless you, no. I've never had any trouble from people wanting to get in.
      secret: Has been playing draughts under the vault door with the late squire for six years. Got cross last week, and bet the vault key on the current game.
      hook: Is three moves from losing. Asks whether any of the heroes is good at draughts.
      tasks: [Staying awake forty nights running, Hearing a hinge begin to move, Brewing tea on a tombstone]
      traits: [believing]
    college-porter:
      text: night porter at the oldest college
      age: adult+
      dress: Wears a bowler and a caped overcoat, with a gate key as long as a forearm.
      quote: The gate shuts at ten. Anyone who knocks after that isn't a member, whoever they sound like.
      secret: Kept the gate shut on a student who hammered and begged at five past ten. Found only a torn gown next morning, and swore that nobody had knocked.
      hook: Hears the same knocking every night now. Means to open the gate at last, and wants the heroes standing close behind.
      tasks: [Remembering every face since 1880, Plucking climbers off a wall, Making "sir" sound like an insult]
      traits: [grave, deceitful]
    death-cell:
      text: warder who sits with the condemned
      age: adult+
      tags: [confinement]
      dress: Wears blue serge with the buttons taped, so as not to wake anybody, and carries a box of dominoes.
      quote: Nobody gets in and nobody gets out. Within that, I like to see people comfortable.
      secret: Is helping to hush up a failed execution. The prisoner in the end cell has been hanged three times, and is back on the bunk each morning.
      hook: Brings the heroes the case file, and needs an answer by {deadline}. The prisoner promises to stay dead once proved innocent.
      tasks: [Pinning a desperate prisoner gently, Losing at dominoes on purpose, Noticing a missing bootlace]
      traits: [gentle]
    sleep-minder:
      text: night minder to a millionaire who sleepwalks
      age: adult
      dress: Wears a dinner jacket and tennis shoes, with a length of sash cord tied to one wrist.
      quote: You can't see him. He's asleep, and I need both hands.
      secret: Let the sleepwalker go one night, and followed him to {place}. He is digging a hole there, along with thirty other rich people in nightclothes.
      hook: Hires the heroes to help hold the millionaire down tonight. The diggers have uncovered the top of a door.
      tasks: [Tackling someone without waking them, Waking at a tug, Checking every window twice]
      traits: [strong]
    crossing-keeper:
      text: keeper of a gate on a closed road
      age: adult+
      dress: Wears a county council oilskin and carries a red lamp, trimmed and filled daily.
      quote: Road's up. It's been up since 1904. You'll want to go round by the coast.
      secret: Took a bribe on Monday to let a motor car through. The road leads to a village that was struck off the maps when its people stopped casting shadows.
      hook: Will let the heroes through if they bring back the car's four passengers and no extra. It has rolled back to the gate, empty, with the seats still warm.
      tasks: [Stopping a motor car by standing there, Counting who goes in, Giving discouraging directions]
      traits: [crooked]
    dig-sentry:
      text: village youth hired to guard the excavation
      age: young-adult
      dress: Wears a borrowed army greatcoat and a police whistle, and carries a pick handle with notches in it.
      quote: Nobody's to touch the tarpaulin. If it moves, that's the wind, the professor says.
      secret: Felled a prowler in the dark with one blow. It was the ancient body from the dig, now back in the trench with its head loose.
      hook: Begs the heroes to help mend the body, and to hold its arms down meanwhile. The professor unveils it to {group} tomorrow.
      tasks: [Hitting first in pitch darkness, Whistling loud enough to wake a village, Lacing down a tarpaulin]
      traits: [strong, lowly]
    landing-sentry:
      text: child on guard outside the baby's room
      age: kid
      tags: [harm-to-children]
      dress: Wears a colander and a dressing gown, and carries a cricket bat with a chip out of it.
      quote: Halt. Say the password. And show me your feet, I need to see which way round they go.
      secret: Has driven a long grey lady away from the cot on three nights. The grown-ups saw only the broken china, and blame jealousy of the baby.
      hook: Will be sent away to school by {deadline}, and offers the heroes a whole money box to take over the watch.
      tasks: [Swinging a bat at the right moment, Staying up past midnight, Laying marbles on a stair]
      traits: [bold, believing]
  JC:
    new-baronet:
      text: new heir to a house with a curse
      age: adult+
      dress: Wears a dead father's shooting tweeds, not yet taken in, and a signet ring that keeps slipping.
      quote: I'll have no talk of the hound. The next tenant who hears it howl will be evicted.
      secret: Has been faking the cries of the family's ghostly hound with a gramophone. The real hound howls for every true heir, and has ignored this one.
      hook: Hires the heroes to learn why the real hound has begun howling outside the home of {person}.
      tasks: [Evicting a family without blinking, Riding too fast at walls, Posing under the portraits]
      traits: [rich, deceitful, cruel, mighty]
    island-laird:
      text: new laird of a very small island
      age: adult+
      tags: [drowning]
      dress: Wears brand-new Highland tweeds with the shop creases in, and carries the deeds everywhere.
      quote: I have bought this island, and that includes the weather and whatever you people do on Thursdays.
      secret: Banned the islanders' yearly gift of ale to the sea, to show who was in charge. Knows that the ban has cost three boats, but will not back down.
      hook: Wants the heroes to row out by night and tip a barrel of ale overboard, and to be arrested for it if anyone sees.
      tasks: [Shouting down a public meeting, Drafting prohibitions, Mispronouncing local names]
      traits: [rich, vain, bold, mighty, shunned]
    mill-heir:
      text: third-generation owner of the mill and its town
      age: adult
      tags: [undead]
      dress: Wears a silk hat in the weaving sheds, and consults the founder's watch while people are talking.
      quote: My grandfather would have sacked you for that. So I shall. I think. Yes.
      secret: Refers every decision to the founder, who is kept embalmed in the boardroom and taps out his orders. They have lately turned very cruel.
      hook: Asks the heroes to find out by {deadline} whether anybody living could be doing the tapping. The latest order is to lock the fire doors.
      tasks: [Breaking a strike in a week, Spotting an idle loom, Unveiling statues]
      traits: [rich, mighty]
    exiled-highness:
      text: exiled highness living at a seaside boarding house
      age: adult+
      dress: Wears a braided uniform coat, with dark patches where the medals hung before they were pawned.
      quote: At home I could have you shot. Here I can only complain to the landlady, and I shall.
      secret: Fled the revolution by train, and to go faster uncoupled the carriage with the royal aunts in it. Now hears it rolling nearer every night.
      hook: Commands the heroes to look in at the windows of a sealed foreign carriage, which has appeared in a siding in {town}.
      tasks: [Making strangers rise and bow, Shooting the pip from a card, Putting off a landlady]
      traits: [poor, vain, deceitful]
    acting-head:
      text: acting head of the family's private school
      age: adult+
      tags: [fire]
      dress: Wears the late headmaster's gown, which trails, and carries his cane as though it might go off.
      quote: The whole school will stand here until someone tells me who laughed.
      secret: Brings on a real thunderstorm with every loss of temper. Quarrelled with the last headmaster, who was killed by lightning a minute later.
      hook: Hires the heroes to prevent every possible annoyance on speech day, when three hundred pupils will be in one tent and {official} is coming to sneer.
      tasks: [Cowing three hundred at assembly, Inventing new rules, Parsing Latin in a fury]
      traits: [grave, lettered, mighty]
    cult-heir:
      text: young successor to a small, strict chapel
      age: young-adult
      dress: Wears the late prophet's white coat with the sleeves pinned up, and a scowl practised in the mirror.
      quote: It has been revealed to me that you should take your hat off. And stop looking at me like that.
      secret: Has never had a vision. Named a date for the end of the world to stop the elders smirking, and the congregation have sold their houses.
      hook: Has promised that the world will end by {deadline}. Orders the heroes to arrange either a convincing postponement or a fast car.
      tasks: [Preaching a room to its knees, Casting out a backslider, Finding a text for anything]
      traits: [deceitful, grave, mighty]
    little-heir:
      text: eight-year-old owner of the Hall
      age: kid
      dress: Wears black velvet and a lace collar, and carries a handbell for summoning adults.
      quote: I don't like you. You'd better hope I change my mind before bedtime.
      secret: Can make anyone vanish overnight by wishing. Did it to a beloved nurse during a tantrum, and has heard her since, inside the walls.
      hook: Orders the heroes to find out where vanished people go and fetch the nurse back. Is trying very hard not to get cross with them.
      tasks: [Terrifying a butler, Screaming until obeyed, Naming every ancestor]
      traits: [rich, bold, mighty]
  QC:
    moor-inn:
      text: keeper of the only inn on the moor
      age: adult+
      tags: [undead, bereavement]
      dress: Wears a sacking apron, and carries a bunch of rowan on the same ring as the cellar keys.
      quote: Sit by the fire and tell me all about it. Not that chair, that's somebody's.
      secret: Has never had the heart to tell half the regulars that they died on the moor. They think they are only waiting for the weather to clear.
      hook: Asks the heroes to keep a widow out of the snug, where her dead husband is playing dominoes. She has come from {town} to see where he was lost.
      tasks: [Keeping a dreadful truth out of conversation, Mulling ale, Hearing a traveller a mile off]
      traits: [gentle, sociable]
    cocktail-mixer:
      text: cocktail mixer at a basement night club
      age: adult+
      tags: [murder]
      dress: Wears a white mess jacket and sleeve garters, with a silver spoon behind one ear.
      quote: This one's called a Second Thought. Drink it, and then tell me what you've done.
      secret: Listened kindly to a customer's plan for a perfect murder, took it for a novel, and suggested two improvements. The murder is in today's paper, with both.
      hook: Slides the heroes a free round, with a note begging them to follow that customer, who is back, grateful, and planning a sequel in {town}.
      tasks: [Mixing the drink that loosens a tongue, Hiding the bar before a raid, Chipping ice]
      traits: [sociable]
    coffee-stall:
      text: keeper of the all-night coffee stall
      age: adult+
      tags: [drowning, undead]
      dress: Wears a muffler and a money apron, and smells of chicory and paraffin.
      quote: There's nothing so bad at this time of night that it isn't better with a saveloy.
      secret: Gives wrong directions every night to a drowned sailor, who buys a coffee at three and asks the way to the home of {person}.
      hook: Begs the heroes to warn {person}. The stall is to be shut down before {deadline}, and then the sailor will ask someone else.
      tasks: [Keeping a troubled stranger talking until dawn, Remembering who passed in the night, Slicing bread thin]
      traits: [gentle, sociable]
    pump-room:
      text: server of the waters at a faded spa
      age: adult+
      tags: [body-horror]
      dress: Wears a starched cap and cuffs, both stained orange by the spring, and carries a long-handled dipper.
      quote: The water tastes of warm flat-irons. Get it down, and tell me where it hurts and who's to blame.
      secret: Has been down to the source, and found that the water is the sweat of a huge pale beast. The beast has caught every illness that the spa has cured.
      hook: Asks the heroes to bring a vet, discreetly. The beast is failing, and if it dies every patient will fall ill again.
      tasks: [Guessing an ailment from a walk, Remembering everyone's symptoms, Filling six glasses at once]
      traits: [sociable]
    club-steward:
      text: bar steward at a club for old explorers
      age: adult+
      tags: [murder]
      dress: Wears a striped waistcoat and cotton gloves, and carries a soda siphon like a sidearm.
      quote: The members do sometimes scream in the afternoons. One just tops up the glass.
      secret: Has heard five members separately confess to eating the same companion on a polar journey. The companion has just written to renew his subscription.
      hook: Has laid six places for the expedition's reunion dinner. Asks the heroes to come as extra waiters, and to count the knives.
      tasks: [Pouring before being asked, Forgetting a confession tactfully, Ironing newspapers]
      traits: [careful]
    station-buffet:
      text: tea pourer in a junction refreshment room
      age: young-adult
      dress: Wears a railway company overall, with a teaspoon on a string round the neck.
      quote: You've forty minutes till your connection. Most people tell me their life story in twenty.
      secret: Cannot help reading the leaves in every cup that comes back. All week, everyone booked on Friday's express has had a coffin in the leaves.
      hook: Takes one look in the heroes' cups, then steals their tickets for that express. When caught, begs them to help stop the train.
      tasks: [Reading a cup at a glance, Nursing a temperamental urn, Reviving yesterday's buns]
      traits: [believing, sociable]
    jug-child:
      text: child who carries beer jugs round to invalids
      age: kid
      tags: [confinement]
      dress: Wears a pinafore that smells of stout, and carries two jugs with beaded covers.
      quote: I'm not to stop and chat. But they all cry if I don't, so go on.
      secret: Takes a pint daily to a house that everyone says is empty, and chats through the coal hole to a lady who has been locked in there since Christmas.
      hook: Shows the heroes {keepsake}. The lady passed it up, and said to take it to someone who isn't from round here.
      tasks: [Getting a recluse talking, Running without spilling, Blowing froth back into shape]
      traits: [roaming, sociable]
  KC:
    old-squire:
      text: squire who has never once left the parish
      age: adult+
      tags: [undead]
      dress: Wears a patched shooting coat, with a little of the home soil in each boot.
      quote: They're my people. If something wants them, it can come to the front door and ask for me.
      secret: Keeps the dead kings in their burial mounds simply by sleeping within the parish. Needs an operation in {town}, and has told nobody.
      hook: Must go to hospital at last. Signs the manor over to the heroes for three nights, with a list of which kings will call and what to say to each.
      tasks: [Turning back a horror at the boundary, Naming every tenant's grandparents, Judging pigs]
      traits: [bold, frail, believing, mighty, shut-in]
    plague-mayor:
      text: mayor of a port under quarantine
      age: adult+
      tags: [disease]
      dress: Wears the chain of office over a carbolic-soaked coat, and has not changed either for a fortnight.
      quote: Nobody leaves, and that includes me. Now, who's short of coal?
      secret: Knows that the sick get well again, and then all begin to speak with the same voice. Has told the government that it is only typhoid.
      hook: Appoints the heroes aldermen, since the real ones all speak with that voice now. The voice has asked to meet the mayor at {place}.
      tasks: [Calming a crowd from a balcony, Rationing a town, Stalling a ministry by telegram]
      traits: [bold, busy, mighty]
    rookery-monarch:
      text: uncrowned monarch of the dockside slums
      age: adult+
      tags: [undead, disease]
      dress: Wears a coat sewn all over with pearl buttons, one for every funeral paid for.
      quote: The police come down here in fours, and by appointment. You've come in ones. I like that.
      secret: Bribes {official} to keep the demolition gangs out. The oldest tenement stands on a plague pit, whose dead will wake if daylight reaches them.
      hook: Has run out of bribe money, and expects the wreckers by {deadline}. Asks the heroes to steal the demolition order, or else come and see the pit.
      tasks: [Raising a mob with one whistle, Finding anyone a bed, Settling a street fight by arriving]
      traits: [bold, loved, crooked, striking, mighty]
    ward-sovereign:
      text: asylum patient whom the whole ward obeys
      age: adult+
      tags: [madness, confinement]
      figure: Straight-backed and indoor-pale, with cropped hair and a low, level voice.
      dress: Wears a grey institution blanket like ermine, and a crown of silver paper, beautifully made.
      quote: We are aware that we are not really royal. But somebody has to look after these people.
      secret: Was cured years ago, and fails each examination on purpose. Is the only one who stays awake to stop a night doctor taking patients to the basement.
      hook: Is to be discharged by {deadline}, like it or not. Commands the heroes to get themselves admitted, and take over the night watch.
      tasks: [Quieting a ward with one raised hand, Fooling a medical board, Conferring knighthoods]
      traits: [bold, gentle, shut-in, loved, lowly]
    bee-master:
      text: beekeeper to whom the whole valley defers
      age: adult+
      tags: [insects]
      dress: Wears a veiled straw hat at all times, and a few bees walk about on the inside.
      quote: I shall have to tell the bees you've come. What would you like me to say you're here for?
      secret: Is the hive's chosen ruler, and every villager who eats the honey feels what the beekeeper feels. One fit of temper in June set the whole village fighting.
      hook: Has had a black-edged letter, and dares not open it so near the villagers. Asks the heroes for a lift to anywhere ten miles off.
      tasks: [Swaying a village without a word, Taking a swarm barehanded, Keeping perfectly calm]
      traits: [loved, careful, mighty]
    may-monarch:
      text: this year's crowned head of the May revels
      age: young-adult
      dress: Wears a hawthorn crown that is not allowed off until autumn, and a ribbon from every household.
      quote: Everyone's being so kind. I can have anything I like until harvest, you know.
      secret: Can feel every field in the parish, now that the hawthorn crown has taken root. Knows that drums of arsenic are buried in one field, poisoning the wells.
      hook: Is sickening along with the land. Leads the heroes to the spot, on ground belonging to {official}, and asks them to dig.
      tasks: [Feeling a footstep three fields away, Blessing cattle, Leading a procession]
      traits: [loved, striking, frail]
    orphan-chief:
      text: chief of the children under the railway arches
      age: kid
      tags: [harm-to-children]
      dress: Wears a stationmaster's cap padded with newspaper, and always eats last.
      quote: There's nineteen of us and there's going to be nineteen in the morning. What do you want?
      secret: Has made a bargain with a smiling lady in a closed carriage, who used to take away one child each month. She spares the others, and gets their chief tonight.
      hook: Asks the heroes to look after eighteen children, and will not say why. Sets off alone at dusk to meet the carriage.
      tasks: [Getting nineteen children through a winter, Sharing one pie between everybody, Posting lookouts]
      traits: [bold, gentle, poor, sociable]
  BJ:
    late-clerk:
      text: bank clerk who has never missed a day
      age: adult+
      tags: [undead]
      figure: Thin and sallow, with rouged cheeks and hair parted on the wrong side.
      dress: Wears a good black suit that is slit up the back and fastened with tapes.
      quote: I was away on the ninth, for a family occasion. I made up the time.
      secret: Was buried on the ninth, and came back because the books were out by fourpence. Has traced the fourpence to a fraud by {official}.
      hook: Is starting to go off, and the weather is turning warm. Asks the heroes to get one account book to the auditors by {deadline}.
      tasks: [Adding columns all night without a lamp, Sitting perfectly still, Blotting neatly]
      traits: [careful, lettered, busy, lawful, unliving]
    night-invalid:
      text: invalid who receives visitors only after dusk
      age: adult+
      tags: [undead, gore]
      figure: Wasted and paper-white, with long fingers and a small, closed smile.
      dress: Wears a quilted dressing gown of antique cut, and smoked glasses against the candles.
      quote: Forgive me if I don't join you. I had a little something last month.
      secret: Is a vampire who has lived harmlessly for years on bottled blood from the infirmary. Has had none in the three weeks since a helpful porter was sacked.
      hook: Asks, very courteously, to be chained in the cellar while the heroes find a new supplier. Can hold out until {deadline}.
      tasks: [Hearing a pulse across a room, Recalling the last century first-hand, Declining dinner gracefully]
      traits: [frail, shut-in, unliving]
    grey-housekeeper:
      text: housekeeper of a house shut up for years
      age: adult+
      tags: [undead, fire]
      figure: Upright and ash-pale, with an outline that is hard to fix by lamplight.
      dress: Wears black with a ring of keys that makes no sound, and smells faintly of smoke.
      quote: Your rooms are ready. They have been ready for some time.
      secret: Died saving a child from the fire that gutted the house. From dusk to dawn, makes the ruin look just as it was.
      hook: Asks the heroes to bring that child to dinner, just once. The child is now grown, and has sold the ruin to {group}.
      tasks: [Being in the room already, Lighting every lamp at once, Airing a bed]
      traits: [shut-in, solitary, grave, unliving]
    bog-stranger:
      text: quiet stranger who walked in off the peat
      age: adult+
      tags: [undead, murder]
      figure: Creased and tanned like an old saddle, with rust-red hair and a slightly flattened face.
      dress: Wears a museum attendant's stolen overcoat, a leather cap and a plaited cord round the neck.
      quote: There was a lake here. I was told it would be for the good of the harvest. Was it?
      secret: Was strangled and sunk in the bog two thousand years ago, to hold down a hungry god. Has been dug up by peat cutters, so nobody is holding it now.
      hook: Is willing to go back, but would like to see the sea first. Asks the heroes for a lift, and warns that the god will be loose by {deadline}.
      tasks: [Holding on and never letting go, Crossing a bog dry-shod, Grinding barley]
      traits: [striking, quiet, unlettered, unliving]
    back-for-dinner:
      text: family member back unexpectedly from a long illness
      age: adult+
      tags: [undead, murder]
      figure: Sunken-eyed and yellowish, with a stiff walk and a gravelly new voice.
      dress: Wears a high collar, a great deal of violet scent and gloves with the fingertips worn through.
      quote: Everyone has been so surprised to see me. One of them dropped a tureen.
      secret: Was poisoned by one of the family, and has climbed out of the grave to learn which. Sits through every meal, watching their faces.
      hook: Expects to fall apart by {deadline}. Invites the heroes for a weekend of detection, and advises them to bring their own food.
      tasks: [Outstaring a guilty relative, Swallowing poison with no effect, Pushing food round a plate]
      traits: [frail, grave, unliving]
    dance-lift:
      text: young stranger wanting a lift home
      age: young-adult
      tags: [undead]
      figure: Slight, pale and cold to sit beside, with a voice like a distant wireless.
      dress: Wears party clothes ten years out of date, with a little windscreen glass in the hair.
      quote: It's only just past the bend. You will slow down for the bend, won't you?
      secret: Was killed by a car at a bend in the road ten years ago. Has thumbed lifts there ever since, in search of the driver who did not stop.
      hook: Has recognised {official} as that driver, and means to seize the wheel on Saturday. Warns the heroes not to accept a ride.
      tasks: [Appearing in a locked back seat, Chilling a whole motor car, Thumbing a lift]
      traits: [roaming, unliving]
    ice-skater:
      text: child who is always by the millpond
      age: kid
      tags: [undead, drowning, harm-to-children]
      figure: Small and blue-lipped, with frost on the eyelashes.
      dress: Wears a red muffler and skates slung round the neck, even in August, and drips a little.
      quote: You can't play here. I don't care if the ice looks thick. Go home.
      secret: Was pulled through the ice forty years ago by the hag who lives in the pond, and has scared every child away since. The hag is getting hungry.
      hook: Asks the heroes to spoil the skating carnival that {group} are planning, since grown-ups never listen to a child.
      tasks: [Frightening children away from danger, Frosting a window with one breath, Skating backwards]
      traits: [solitary, grave, unliving]
