"""Other games’ stat blocks in, documents out. Readers give a neutral `Creature`; one mapper makes the NPC."""
