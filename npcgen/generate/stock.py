"""What everyone in one deal draws on, and has used up."""

from collections.abc import Collection
from typing import NamedTuple

from npcgen.content.library import Library
from npcgen.content.lines import LineDealer
from npcgen.errors import choose
from npcgen.generate.names import NameDealer


class Known(NamedTuple):
    """What a campaign already holds."""

    ids: Collection[str] = ()
    names: Collection[str] = ()
    lines: Collection[str] = ()


NOBODY = Known()


class Stock:
    def __init__(
        self, library: Library, seed: str, genre: str | None, avoid: tuple[str, ...] = (), known: Known = NOBODY
    ) -> None:
        """The names, ids and lines of those already `known` are not dealt again."""
        self.rules, self.seed = library.rules, seed
        self.genre = choose("--genre", genre or self.rules.people.default_genre, self.rules.genres)
        self.avoid = tuple(choose("--avoid", it, self.rules.themes) for item in avoid for it in item.split(",") if it)
        self.used = known.lines
        self.lines = LineDealer(library.pools(self.genre), self.avoid, known.lines)
        self.names = NameDealer(library.names(self.genre), self.rules, known.names)
        self.ids = set(known.ids)
        self.seats = 0
