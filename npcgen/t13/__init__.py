"""The rules of T13, as pure functions named for them."""
