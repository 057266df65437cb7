"""Playing cards: how they are written, shuffled and dealt."""
