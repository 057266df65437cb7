# The tags that a line may carry.
themes:
  addiction: drink, drugs or gambling out of control
  animal-harm: animals hurt or killed
  bereavement: the death of someone close
  body-horror: bodies changed or invaded
  confinement: being caged, buried or shut in
  disease: plague and serious illness
  drowning: death or danger in water
  fire: arson and burns
  gore: blood, wounds and butchery
  harm-to-children: children hurt, lost or in danger
  insects: swarms, grubs and parasites
  madness: delusions and loss of self
  murder: deliberate killing
  rats: rats and mice
  romance: courtship, marriage and desire
  slavery: people owned or held to forced labour
  snakes: snakes
  spiders: spiders and webs
  torture: pain inflicted on a captive
  undead: ghosts and walking corpses
