"""A seeded deck."""

from collections.abc import Iterable

from npcgen.cards.notation import SPOKEN
from npcgen.chance import Stream

CARDS = tuple(SPOKEN)


class Deck:
    """Deals without replacement, and is reshuffled only when it runs out."""

    def __init__(self, stream: Stream, drawn: Iterable[str] = (), kept_out: str = "") -> None:
        """`drawn` are out until a reshuffle, and `kept_out` even then."""
        self._stream, self._kept_out = stream, kept_out
        self._left = list(CARDS)
        for card in drawn:
            self._left.remove(card)

    def draw(self) -> str:
        if not self._left:
            self._left = [card for card in CARDS if card != self._kept_out]
        return self._stream.take(self._left)
