# What an Annex is good for, as one of its `traits`. One NPC is not dealt two with the same knack while others are left.
knacks: [healing]
