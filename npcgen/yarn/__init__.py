"""The rules of Yarn, as pure functions."""
