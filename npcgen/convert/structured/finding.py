"""Finds any game's attributes by their keys, however a record nests or spells them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from npcgen.convert.structured import keys
from npcgen.convert.structured.values import NAME_KEYS, Data, bare, first, key_words
from npcgen.model.conversion import Conversion

_FEWEST_LABELS = 3
_DEEPEST = 5
_FILLERS = {"ability", "score", "scores", "stat", "stats", "base", "points", "attr", "attribute", "attributes", "value"}
_FILLERS |= {"abilities", "characteristics", "total"}
_MODIFIER_WORDS = {"mod", "mods", "modifier", "modifiers"}
_LABELLED = re.compile(r"\b([^\W\d_]{2,20})[ :=]{1,3}([-+−–—]?d?\d{1,4}(?:\+\d)?|[-–—])")
_LABELLED_AFTER = re.compile(r"\b(\d{1,4}) ([^\W\d_]{2,20})")


class Label(NamedTuple):
    word: str
    is_modifier: bool


class Scores(NamedTuple):
    """A set of scores as written, before the game is known."""

    path: tuple[Any, ...]
    labelled: dict[str, tuple[Any, Any]]  # the key and the value, by the attribute's label
    are_modifiers: bool = False
    in_order: tuple[Any, ...] = ()  # where there are no labels


class ScoreFinder:
    def __init__(self, conversion: Conversion) -> None:
        self.games = games = conversion.games
        self.synonyms = keys.synonyms(conversion.labels)
        self.labels = {
            system: {
                key: tuple(dict.fromkeys(map(bare, (key, *attribute.labels, attribute.stat))))
                for key, attribute in game.attributes.items()
            }
            for system, game in games.items()
        }
        self._owners: dict[str, dict[str, str]] = {}
        for system, attributes in self.labels.items():
            for key, words in attributes.items():
                for word in words:
                    self._owners.setdefault(word, {})[system] = key
        self._by_key: dict[Any, Label | None] = {}

    def label(self, key: Any) -> Label | None:
        """`STR`, `str_score` and `Strength (STR)` are labels; `strength_save` is not."""
        if key not in self._by_key:
            self._by_key[key] = self._label(key)
        return self._by_key[key]

    def _label(self, key: Any) -> Label | None:
        if bare(key) in self._owners:
            return Label(bare(key), False)
        words = [word for word in key_words(key) if word not in _FILLERS]
        named = [word for word in words if word not in _MODIFIER_WORDS]
        if len(named) == 2 and named[0].startswith(named[1]):
            named = named[:1]
        word = "".join(named)
        return Label(word, bool(_MODIFIER_WORDS.intersection(words))) if word in self._owners else None

    def are_enough(self, words: Any) -> bool:
        """Whether these labels are too many of one game's to be chance."""
        owned = {pair for word in words for pair in self._owners[word].items()}
        counts = Counter(system for system, _ in owned)
        return any(count >= min(_FEWEST_LABELS, len(self.labels[system])) for system, count in counts.items())

    def within(self, data: Data, *, anywhere: bool) -> list[Scores]:
        """Every set of scores, likeliest first. Without `anywhere`, only keys that suggest scores are entered."""
        found = list(self._search(data, (), anywhere))
        return sorted(found, key=lambda scores: (scores.are_modifiers, not is_expected(scores), len(scores.path)))

    def _search(self, data: Data, path: tuple[Any, ...], anywhere: bool) -> Iterator[Scores]:
        under_modifiers = any(_MODIFIER_WORDS.intersection(key_words(key)) for key in path)
        for are_modifiers, labelled in self._labelled(data).items():
            if labelled and self.are_enough(labelled):
                yield Scores(path, labelled, are_modifiers or under_modifiers)
        for key, value in data.items() if len(path) < _DEEPEST else ():
            word = bare(key)
            if word in keys.SCORES or word in keys.MODIFIERS:
                if table := as_table(value):
                    yield from self._search(table, (*path, key), anywhere)
                elif row := _as_row(value, word):
                    yield Scores((*path, key), {}, word in keys.MODIFIERS, row)
            elif isinstance(value, dict) and (anywhere or word in keys.GROUPS) and _is_part(key, value):
                yield from self._search(value, (*path, key), anywhere)

    def _labelled(self, data: Data) -> dict[bool, dict[str, tuple[Any, Any]]]:
        """The scores and the modifiers apart."""
        labelled: dict[bool, dict[str, tuple[Any, Any]]] = {False: {}, True: {}}
        for key, value in data.items():
            if label := self.label(key):
                labelled[label.is_modifier].setdefault(label.word, (key, value))
        return labelled


def is_expected(scores: Scores) -> bool:
    return not scores.path or bare(scores.path[-1]) in keys.SCORES + keys.MODIFIERS


def cannot_hold_scores(key: Any) -> bool:
    return not keys.NOT_SCORES.isdisjoint(key_words(key))


def _is_part(key: Any, value: Data) -> bool:
    """A part of this creature, and not another creature inside it."""
    if bare(key) in keys.COLLECTIONS or cannot_hold_scores(key):
        return False
    return bare(key) in keys.GROUPS or first(value, keys.NAME) is None


def as_table(value: Any) -> Data:
    """Values by label, from a mapping, a list of pairs in any spelling, or `STR 10, DEX 12`."""
    if isinstance(value, str):
        if value[:1].isdigit():
            return {label: score for score, label in _LABELLED_AFTER.findall(value)}
        return dict(_LABELLED.findall(value))
    if not isinstance(value, list):
        return value if isinstance(value, dict) else {}
    table: Data = {}
    for item in value:
        if isinstance(item, dict):
            name = first(item, (*NAME_KEYS, "ability", "attribute", "stat", "key", "type", "id"))
            table.update({name: item} if isinstance(name, str) else item if len(item) == 1 else {})
        elif isinstance(item, list) and len(item) == 2 and isinstance(item[0], str):
            table[item[0]] = item[1]
        elif isinstance(item, str):
            table.update(as_table(item))
    return table


def _as_row(value: Any, key: str) -> tuple[Any, ...]:
    if key == "upp" and isinstance(value, str | int):
        return tuple(str(value).partition("-")[0].strip())
    if isinstance(value, str):
        value = re.sub(r"\([^()]*\)|[,;/|]", " ", value).split()
    if not isinstance(value, list):
        return ()
    row = tuple(item.get("value") if isinstance(item, dict) else item for item in value)
    numbers = sum(isinstance(item, int | float | str) and str(item).lstrip("+-−d")[:1].isdigit() for item in row)
    return row if numbers >= max(_FEWEST_LABELS, len(row) / 2) else ()
