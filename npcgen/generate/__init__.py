"""Options in, documents out."""
