"""Stat blocks in plain text, Markdown and HTML. Start at `reader.py`."""
