"""A seeded deck."""

from collections.abc import Iterable

from npcgen.cards.notation import SPOKEN
from npcgen.chance import Stream

CARDS = tuple(SPOKEN)


class Deck:
    """Deals without replacement, and is reshuffled only when it runs out."""

    def __init__(self, stream: Stream, drawn: Iterable[str] = ()) -> None:
        self._stream = stream
        self._left = list(CARDS)
        for card in drawn:
            self._left.remove(card)

    def draw(self) -> str:
        if not self._left:
            self._left = list(CARDS)
        return self._stream.take(self._left)
