"""The command line: a file a command. It parses, calls `app`, and shows the result."""
