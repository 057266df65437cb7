"""Looks words up in the tables of `tables/convert/`."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from npcgen.words import words_of


class Keywords:
    """Words and two-word phrases, each leading to a key. Plurals are found too."""

    def __init__(self, words_by_key: Mapping[str, Iterable[str]]) -> None:
        self._order = {key: place for place, key in enumerate(words_by_key)}
        self._keys: dict[str, str] = {}
        for key, phrases in words_by_key.items():
            for phrase in phrases:
                self._keys.setdefault(" ".join(words_of(phrase)), key)
        for phrase, key in list(self._keys.items()):
            for plural in (f"{phrase}s", f"{phrase}es", f"{phrase[:-1]}ies", f"{phrase[:-1]}ves"):
                self._keys.setdefault(plural, key)

    def _found(self, text: str) -> Iterator[str]:
        for before, word in pairwise(["", *words_of(text)]):
            if key := self._keys.get(f"{before} {word}") or self._keys.get(word):
                yield key

    def best(self, text: str) -> str | None:
        """Of the keys found, the one that the table lists first."""
        return min(self._found(text), key=self._order.__getitem__, default=None)

    def last(self, text: str) -> str | None:
        """The key of the last word known: a giant rat is a rat."""
        found = list(self._found(text))
        return found[-1] if found else None
