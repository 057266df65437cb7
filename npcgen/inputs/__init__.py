"""Reading what people give us: bytes to text, text to data, and faults to a file and line."""
