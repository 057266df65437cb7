"""Ordinary dice: their notation, rolls and exact odds."""

import re
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from npcgen.chance import Stream
from npcgen.errors import OptionError

MOST_DICE = 100
MOST_FACES = 100

_TERM = re.compile(r"([+-])(?:(\d{0,4})d(\d{1,4})|(\d{1,6}))(?=[+-]|$)")


class Dice(NamedTuple):
    faces: tuple[int, ...]
    modifier: int = 0

    def __str__(self) -> str:
        groups = [f"{count if count > 1 else ''}d{faces}" for faces, count in Counter(self.faces).items()]
        return "+".join(groups) + (f"{self.modifier:+}" if self.modifier else "")

    def plus(self, other: "Dice") -> "Dice":
        return Dice(self.faces + other.faces, self.modifier + other.modifier)

    def roll(self, stream: Stream) -> tuple[int, ...]:
        return tuple(stream.between(1, faces) for faces in self.faces)

    def ways(self) -> dict[int, int]:
        """How many of the equally likely rolls give each total."""
        counts = [1]
        for faces in self.faces:
            running = [0] * faces + list(accumulate(counts + [0] * (faces - 1)))
            counts = [high - low for low, high in zip(running, running[faces:], strict=False)]
        return dict(enumerate(counts, start=len(self.faces) + self.modifier))


def parse_dice(text: str) -> Dice:
    """Read `d4+5`, `2d6` or `d10+1d6-1`."""
    terms = "+" + re.sub(r"\s*([+-])\s*", r"\1", text.strip().lower().replace("−", "-"))
    faces: list[int] = []
    modifier = 0
    understood = not _TERM.sub("", terms)
    for sign, count, size, number in _TERM.findall(terms):
        if number:
            modifier += int(sign + number)
        else:
            understood = understood and sign == "+"
            faces += [int(size)] * int(count or 1)
    if not understood or not faces:
        raise OptionError(f"Cannot read '{text}' as dice. Write them like d8, 2d6+5 or d10+1d6.")
    if len(faces) > MOST_DICE or not all(2 <= size <= MOST_FACES for size in faces):
        raise OptionError(f"Cannot roll '{text}': use up to {MOST_DICE} dice, of 2 to {MOST_FACES} faces.")
    return Dice(tuple(faces), modifier)
