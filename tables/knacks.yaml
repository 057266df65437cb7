# What an Annex is good for, as one of its `traits`. One NPC is not dealt two with the same knack while others are left.
knacks: [
  animal-handling, asking-the-dead, barring-the-way, blacklisting, bluffing, bodyguarding, borrowed-skill, breaking-in,
  cheating-death, climbing, coaching, coaxing, contacts, contests, covering-tracks, crowd-raising, cursing, danger-sense,
  deduction, demolition, disarming, dispelling, distraction, dodging, dosing, driving, eavesdropping, escaping, felling-many,
  fighting, finding-the-hidden, fire-and-light, flaw-finding, forcing-confession, foresight, forgery, gatecrashing, getting-there,
  getting-work-done, hacking, healing, heartening, heavy-lifting, hiding, illusion, impersonation, infiltration, intimidation,
  invention, keeping-watch, languages, lie-spotting, loopholes, loosening-tongues, lore, losing-pursuers, luck, machine-sense,
  memory-tampering, mind-bending, oath-binding, people-reading, pocket-picking, provisioning, raising-money, red-tape, repair,
  rescue, restraint, ridicule, rumour, sabotage, seeing-the-past, sharp-shooting, signalling, smoke-and-dazzle, smuggling,
  sowing-discord, speed, spying, stamina, stonewalling, stopping-fights, storm-raising, summoning-help, swindling, taking-blows,
  taking-charge, temptation, thieving, time-bending, tracking, trading, transforming, trap-setting, turning-coats, unmasking,
  warding, wayfinding, winning-friends, winning-pardon,
]
