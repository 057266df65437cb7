"""What is shown of a document, in words and numbers ready for any template or format."""
