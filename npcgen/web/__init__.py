"""The local web page. It parses forms, calls `app`, and shows the result."""
