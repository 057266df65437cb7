"""Geometry: the number of the name that someone goes by."""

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


def short_name(name: str, titles: frozenset[str]) -> str:
    """The name that someone goes by: the first word that is not a title."""
    words = [word.strip(",") for word in name.split()]
    return next((word for word in words if word and fold(word).rstrip(".") not in titles), name)


def name_forms(name: str, rules: Rules) -> dict[str, str]:
    """Each way in which dealt text may refer to someone."""
    return {"full": name, "short": short_name(name, rules.people.titles)}
