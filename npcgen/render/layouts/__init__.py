"""Each layout arranges a document on pages. The looks are in `templates/`."""
