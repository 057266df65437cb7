"""Readers for data rather than prose: JSON, YAML, Obsidian notes and spreadsheets."""
