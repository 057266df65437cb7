"""Loads, checks and layers `decks/`, `tables/` and packs, and deals their lines."""
