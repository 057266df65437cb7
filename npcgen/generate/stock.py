"""What everyone in one deal draws on, and has used up."""

from npcgen.content.library import Library
from npcgen.content.lines import LineDealer
from npcgen.errors import choose
from npcgen.generate.names import NameDealer
from npcgen.model.document import Document, entries
from npcgen.model.npc import Npc

NOBODY = Document()


class Stock:
    def __init__(
        self, library: Library, seed: str, genre: str | None, avoid: tuple[str, ...] = (), known: Document = NOBODY
    ) -> None:
        """The names, ids and lines of those already `known` are not dealt again."""
        self.rules, self.seed = library.rules, seed
        self.genre = choose("--genre", genre or self.rules.people.default_genre, self.rules.genres)
        self.avoid = tuple(choose("--avoid", it, self.rules.themes) for item in avoid for it in item.split(",") if it)
        self.used = {line for npc in known.npcs for line in lines_of(npc)}
        self.used.update(line for plot in known.plots for line in plot.lines)
        self.lines = LineDealer(library.pools(self.genre), self.avoid, self.used)
        self.names = NameDealer(library.names(self.genre), self.rules, (npc.name for npc in known.npcs))
        self.ids = {entry.id for entry in entries(known)}
        self.seats = 0


def lines_of(npc: Npc) -> list[str]:
    listed = (it.line for items in (npc.hitches, npc.annexes, npc.proficiencies) for it in items)
    return [*npc.lines.values(), *filter(None, listed)]
