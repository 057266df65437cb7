"""Seeded chance that is the same on every machine and Python version."""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

# Keeping this many bits in hand makes the bias of a remainder too small to matter.
_SPARE_BITS = 32


class Stream:
    """Random numbers for one purpose, drawn from a hash of its name.

    A hash starts far faster than `random.Random`, so every field of an NPC can have its own.
    """

    __slots__ = ("_bits", "_blocks", "_name")

    def __init__(self, *name: object) -> None:
        self._name = "\x1f".join(map(str, name))
        self._bits = 0
        self._blocks = 0

    def branch(self, purpose: object) -> "Stream":
        """A stream that neither disturbs this one nor is disturbed by it."""
        return Stream(self._name, purpose)

    def below(self, limit: int) -> int:
        while self._bits >> _SPARE_BITS < limit:
            self._blocks += 1
            block = f"{self._name}\x1e{self._blocks}".encode(errors="surrogatepass")
            self._bits = int.from_bytes(blake2b(block).digest())
        self._bits, number = divmod(self._bits, limit)
        return number

    def between(self, lowest: int, highest: int) -> int:
        return lowest + self.below(highest - lowest + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def take(self, items: list[T]) -> T:
        """Remove and return one item."""
        return items.pop(self.below(len(items)))

    def weighted(self, weights: Mapping[T, int]) -> T:
        """One key, as often as its weight; the first, if all the weights are 0."""
        ticket = self.below(sum(weights.values()) or 1)
        for item, weight in weights.items():
            ticket -= weight
            if ticket < 0:
                return item
        return next(iter(weights))
