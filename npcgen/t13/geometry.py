"""Geometry: the number of a name."""

from npcgen.model.rules import Rules
from npcgen.words import fold


def letter_values(name: str, rules: Rules) -> list[tuple[str, int]]:
    """Each letter or digraph that counts, with its number."""
    values, rest = rules.letter_values, fold(name)
    found = []
    while rest:
        letters = rest[:2] if rest[:2] in values else rest[0]
        if letters in values:
            found.append((letters, values[letters]))
        rest = rest[len(letters) :]
    return found


def geometry(name: str, rules: Rules) -> int:
    number = sum(value for _, value in letter_values(name, rules))
    while number >= max(len(rules.geometry.shapes), 10):
        number = sum(map(int, str(number)))
    return number
