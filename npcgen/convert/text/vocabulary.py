"""The words of `games.yaml` and `labels.yaml`, made ready for looking up."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from npcgen.model.conversion import Conversion
from npcgen.words import fold

_NUMBER_FOLLOWS = re.compile(r"[\s:=.]{0,4}(?:[-+±(]? ?\d|[—–-](?!\w)|d\d|none\b|n/a)", re.I)
_WORD_FOLLOWS = re.compile(r" ?:| ?$| (?![,;)])")
_RATING_FOLLOWS = re.compile(r" ?:| ?$| [-—–\d]| \w+\.?$| \w+ [A-Z(]")


class Label(NamedTuple):
    role: str  # a key of `fields`, or empty for a detail
    kept_as: str = ""
    numeric: bool = False


class Vocabulary:
    def __init__(self, conversion: Conversion) -> None:
        self.games = conversion.games
        self.labels = labels = conversion.labels
        self.keys = {name: dict(self._attribute_keys(name)) for name in self.games}
        self.attributes = {word for keys in self.keys.values() for word in keys}
        self.among_scores = _folded(labels.among_scores)
        self.run_on = _folded(labels.run_on)
        self.grades = {fold(word) for name, grade in conversion.grades.items() for word in (name, *grade.also)}
        self.sections = {fold(word): kind for kind, words in labels.sections.items() for word in words}
        self.ranks = {fold(word): kind for kind, words in labels.ranks.items() for word in words}
        self.chapter = re.compile(rf"(?i)(?:the )?(?:{any_of(labels.chapters)})\b")
        self.furniture = re.compile(rf"(?i)\d* ?(?:{any_of(labels.page_furniture)})|page \d+(?: of \d+)?$")
        self.goes_on = re.compile(
            rf"(?i)(?:{any_of(labels.goes_on)})(?: ?[:(—]| (?-i:[A-Z]))|\d+e?/day|\d(?:st|nd|rd|th)\b|0 ?[(—]"
        )
        self.signs = {name: re.compile(rf"\b(?:{any_of(game.signs)})\b") for name, game in self.games.items()}
        self._only_in = {fold(word): game for game, words in labels.only_in.items() for word in words}
        self._meanings: dict[str, list[Label]] = {}
        for word, label in self._field_labels():
            self._meanings.setdefault(fold(word), []).append(label)
        spellings = any_of([*self._meanings, *(word for word, _ in self._field_labels())])
        self.field = re.compile(rf"(?i)(?<![\w#/'’-])(?:{spellings})(?![^\W\d]|[/'’])")

    def label(self, found: re.Match[str], game: str = "") -> Label | None:
        """What a match of `field` means, if what follows it suits."""
        word, text, end = fold(found[0]), found.string, found.end()
        marked = text.startswith(":", end)
        if self._only_in.get(word, game) != game and not marked:
            return None
        for label in self._meanings.get(word, ()):
            if label.numeric:
                if _NUMBER_FOLLOWS.match(text, end) or end == len(text):
                    return label
            elif (_RATING_FOLLOWS if label.role == "rating" else _WORD_FOLLOWS).match(text, end):
                return label
        return self._meanings[word][0] if marked and word in self._meanings else None

    def opening_label(self, text: str, game: str = "") -> Label | None:
        found = self.field.match(text)
        return self.label(found, game) if found else None

    def is_label(self, text: str) -> bool:
        return fold(text).rstrip(":. ") in self._meanings

    def section(self, text: str) -> str | None:
        return self.sections.get(fold(text).rstrip(":. ")) if len(text) < 40 else None

    def _attribute_keys(self, game: str) -> Iterator[tuple[str, str]]:
        for key, attribute in self.games[game].attributes.items():
            for word in (attribute.stat, *attribute.labels, key):
                yield fold(word), key

    def _field_labels(self) -> Iterator[tuple[str, Label]]:
        for role, words in self.labels.fields.items():
            yield from ((word, Label(role)) for word in words)
        for numeric, table in ((True, self.labels.numbers), (False, self.labels.texts)):
            for kept_as, words in table.items():
                yield from ((word, Label("", kept_as, numeric)) for word in (kept_as, *words))


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words that is there. They are grouped by first letter, for speed."""
    by_initial: dict[str, list[str]] = {}
    for word in sorted({word.lower() for word in words if word}, key=lambda word: (-len(word), word)):
        by_initial.setdefault(word[0], []).append(re.escape(word[1:]))
    return "|".join(f"{re.escape(initial)}(?:{'|'.join(rests)})" for initial, rests in by_initial.items()) or "(?!)"


def _folded(words: Iterable[str]) -> set[str]:
    return {fold(word) for word in words}
