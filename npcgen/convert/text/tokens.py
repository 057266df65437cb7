"""A line as the labels, numbers, dice and other words that scores are made of."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from npcgen.convert.text.vocabulary import Vocabulary, any_of
from npcgen.words import fold

Kind = Literal["label", "filler", "word", "number", "signed", "dice", "dash", "letter", "bracket", "comma"]

_VALUES = r"""
    (?P<dice>\(\d{0,2}d\d{1,3}(?:\ ?[-+]\ ?\d{1,3})?\)\ ?[x×*]\ ?\d\b
        |(?<![^\W\d])\d{0,2}d\d{1,3}(?:\ ?\+\ ?\d{1,3}|-\d{1,3})?(?:\ ?[x×*]\ ?\d\b)?)
    |(?P<bracket>[(\[](?:[^()\[\]a-z]|[adx]|avg|dm){1,20}[)\]])
    |(?P<spoilt>\d+\ ?%|\d{5,}|\d+[.]\d+|\d+(?-i:[lOoIS])\b)
    |(?P<signed>[-+±]\d{1,3}(?!\d)|\+\ \d{1,2}(?!\d))
    |(?P<number>\d+)
    |(?P<dash>[-—–]+|n/a|none\b|nil\b|ø(?!\w))
    |(?P<comma>[,;])
"""


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int  # its index among the tidy lines
    start: int
    end: int


class Tokeniser:
    def __init__(self, words: Vocabulary) -> None:
        self._words = words
        phrases = any_of(label for label in words.attributes if not label.isalpha())
        self._pattern = re.compile(rf"(?ix){_VALUES}|(?P<word>(?:{phrases})\b|[^\W\d_]+)")

    def tokens(self, text: str, line: int) -> Iterator[Token]:
        """A stretch of other words is given as its first, since any of them ends a run of scores."""
        kind = ""
        for found in self._pattern.finditer(text):
            last, kind, word = kind, found.lastgroup or "word", found[0]
            if kind == "word":
                kind, word = self._word(word)
            elif kind == "spoilt":
                kind = "word"
            if kind != "word" or last != "word":
                yield Token(cast(Kind, kind), word, line, found.start(), found.end())

    def _word(self, word: str) -> tuple[str, str]:
        folded = fold(word)
        if folded in self._words.attributes:
            return "label", folded
        if folded in self._words.among_scores:
            return "filler", folded
        return ("letter" if len(word) == 1 and "A" <= word <= "H" else "word"), word
