"""Documents to text, HTML and PDF."""
