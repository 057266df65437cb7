"""A campaign opened for one task, with the look-ups that every task needs."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from npcgen.app.sources import one_match, with_their_casts
from npcgen.content.library import Library
from npcgen.errors import NpcgenError, OptionError
from npcgen.generate.stock import Known, Stock
from npcgen.model.document import Document
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.store.campaign.folder import Entry, Folder
from npcgen.store.campaign.index import Summary
from npcgen.store.campaign.settings import Settings


class Context:
    def __init__(self, folder: Folder, settings: Settings, library: Library) -> None:
        self.folder, self.settings, self.library, self.rules = folder, settings, library, library.rules

    def find(self, typed: str, kind: str | None = None) -> Entry:
        """By id, or by any unambiguous part of a name."""
        names = {key: it.name for key, it in self.folder.summaries.items() if kind in (None, it.kind)}
        try:
            return self.folder.get(one_match(typed, names))
        except OptionError as error:
            # The one who is wanted may be in a file that cannot be read.
            raise (NpcgenError("\n".join([str(error), *self.folder.faults])) if self.folder.faults else error) from None

    def npc(self, typed: str) -> Npc:
        found = self.find(typed, "npc")
        assert isinstance(found, Npc)
        return found

    def plot(self, typed: str) -> Plot:
        found = self.find(typed, "plot")
        assert isinstance(found, Plot)
        return found

    def document(self, keys: Sequence[str]) -> Document:
        return with_their_casts(keys, self.folder.get, self.folder.summaries)

    def referring_to(self, key: str) -> Iterator[Summary]:
        return (it for it in self.folder.summaries.values() if key in it.refers_to and it.id != key)

    @cached_property
    def known(self) -> Known:
        summaries = self.folder.summaries.values()
        lines = {line for it in summaries for line in it.lines.split()}
        return Known(self.folder.taken, [it.name for it in summaries if it.kind == "npc"], lines)

    def stock(self, seed: str, genre: str | None, avoid: Sequence[str] = ()) -> Stock:
        themes = (*(self.settings.avoid or ()), *avoid)
        return Stock(self.library, seed, genre or self.settings.genre, themes, self.known)
