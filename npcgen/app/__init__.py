"""Whole tasks, as the command line and the Python API both offer them."""
