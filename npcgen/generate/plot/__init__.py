"""Deals a Conflict, builds a story on it, and casts it."""
