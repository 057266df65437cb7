"""Frozen types: the tables that the rules read, and the documents that npcgen makes."""
