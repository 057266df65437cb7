# How a person is put together from lines, and what a narrator's own words imply.

# A genre that is `like` another borrows whatever it has not written. One given as bare text is like the default.
genres:
  fantasy: {text: "towns, wilds and small wonders"}
  horror: {text: "dark woods, gothic houses and the 1920s"}
  scifi: {text: "ships, stations and colony worlds"}
  modern: {text: the present day}

people:
  default_genre: fantasy
  # How often each is dealt. The first word is the key under `names`.
  pronouns: {she/her: 9, he/him: 9, they/them: 2}
  neutral_pronouns: they/them
  # Ties stay within circles of this many, and nobody has more than so many.
  circle: 12
  most_ties: 3
  # `npcgen check` wants this many lines of each kind for an adult of any card.
  fewest_lines: 3
  # In how many deals of 100 the line written for the role beats the one written for the card.
  role_line_chance: {quote: 80, secret: 80}
  # A role that holds one of these words is dealt that age, or those pronouns, unless told otherwise.
  age_words:
    new-born: [baby, babe, newborn]
    infant: [infant, toddler]
    kid: [boy, child, girl, kid, orphan, schoolboy, schoolgirl, stableboy, urchin, waif]
    young-adult: [apprentice, cadet, lad, lass, novice, squire, teen, teenager, young, youth]
    aged: [aged, ancient, crone, dowager, elder, elderly, grandfather, grandmother, granny, old, retired]
  pronoun_words:
    she/her: [abbess, alewife, aunt, barmaid, baroness, countess, crone, daughter, dowager, duchess, empress,
              fishwife, girl, governess, grandmother, granny, lady, landlady, lass, madam, maid, miss, mistress,
              mother, mrs, nun, priestess, princess, queen, schoolgirl, sister, waitress, widow, wife, woman]
    he/him: [abbot, barman, baron, boy, brother, duke, earl, emperor, father, friar, grandfather, husband,
             king, lad, lord, man, monk, mr, prince, schoolboy, sir, son, stableboy, uncle, widower]
  # Passed over in finding the name that someone goes by.
  titles: [aunt, baron, brother, captain, count, dame, doctor, dr, duke, father, king, lady, little, lord,
           madam, master, miss, mistress, mother, mr, mrs, ms, old, prince, princess, professor, queen,
           sergeant, sir, sister, the, uncle, widow, young]
