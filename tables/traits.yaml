# What a line's `traits` may say of its NPC. One NPC is not dealt both of a pair while other lines are left.
opposites:
  rich: poor            # has money to throw about; is short of it, or would care about a small sum
  bold: timid           # commands, decides or seeks danger; cringes, dithers or is bullied
  strong: frail         # is big, quick or athletic; is sickly, feeble or slow
  roaming: shut-in      # travels, visits or goes along with the heroes; never leaves one room or building
  sociable: solitary    # keeps company, or a household; lives alone, or avoids people
  loved: shunned        # is popular or trusted by all; is disliked or suspected by all
  truthful: deceitful   # cannot lie or betray; lives a lie, or has betrayed someone
  lawful: crooked       # will not break a rule; steals, cheats or smuggles
  busy: idle            # toils, or is up early; avoids all effort
  vain: humble          # preens or boasts; shrinks from notice or praise
  merry: grave          # giggles and plays; is stern, deadpan or grieving
  gentle: cruel         # is tender or generous; hurts or frightens people by choice
  shrewd: gullible      # sees through people; is easily taken in
  careful: careless     # checks, plans and tidies; blunders, forgets or rushes in
  loud: quiet           # shouts or never stops talking; whispers or hardly speaks
  believing: sceptical  # is devout or superstitious; scoffs at all that
  afloat: landbound     # lives or works on the water; fears it, or cannot cross it
  striking: forgettable # is famous, or known at a glance; goes unnoticed or undescribed
  lettered: unlettered  # reads, writes or reckons for a living; can barely do so
  living: unliving      # eats, sleeps, ages or had a childhood; is a machine, a ghost or a corpse
  neighbourly: cut-off  # has a street, neighbours or towns within reach; lives in a sealed ship or far from anyone
  mighty: lowly         # rules or owns the place; is under orders, pays rent or must petition
