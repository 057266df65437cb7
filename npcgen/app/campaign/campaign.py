"""The tasks that a campaign offers. Each takes the lock, and makes one change that `undo` can take back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from npcgen.app.campaign.context import Context
from npcgen.app.campaign.opening import open_campaign, require_folder
from npcgen.app.dealing import StrPath, paths, seed_or_new, several
from npcgen.errors import choose
from npcgen.model.document import Document, name_of
from npcgen.model.npc import Npc
from npcgen.store.campaign.index import Summary
from npcgen.store.campaign.journal import ChangedOnDisk, Journal

if TYPE_CHECKING:
    from npcgen.t13.promotion import Promotion


class Campaign:
    """A folder of NPCs and plots. A `name` is an id, or any unambiguous part of a name."""

    def __init__(self, folder: StrPath, *, create: bool = False, packs: Iterable[StrPath] = ()) -> None:
        self.folder = Path(folder)
        self.packs = paths(packs)
        # What was wrong with other files, the last time that the folder was read.
        self.faults: list[str] = []
        self._expected: dict[str, str] = {}
        require_folder(self.folder, create=create)

    @contextmanager
    def _opened(self) -> Iterator[Context]:
        with open_campaign(self.folder, self.packs) as context:
            for key, version in self._expected.items():
                if key not in context.folder.summaries or context.folder.version_of(key) != version:
                    raise ChangedOnDisk(f"The file of '{key}' has changed since it was read.")
            yield context
            self.faults = list(dict.fromkeys(context.folder.faults))

    def expecting(self, key: str, version: str) -> "Campaign":
        """The same campaign, but one that refuses every task if this id's file is no longer that version."""
        wary = copy(self)
        wary._expected = {key: version}
        return wary

    def last_change(self) -> str | None:
        """What `undo` would take back."""
        return Journal(self.folder).last_change()

    def add(self, document: Document) -> Document:
        """Keep a document, and give it back with the ids that it has here."""
        from npcgen.app.campaign.adding import add

        with self._opened() as context:
            return add(context, document) if document.npcs or document.plots else document

    def search(self, text: str = "", **filters: str | None) -> list[Summary]:
        """The filters are those of `npcgen list`."""
        from npcgen.app.campaign.inspecting import search

        with self._opened() as context:
            return search(context, text, filters)

    def get(self, *names: str) -> Document:
        """Those named, each plot with its parts and cast; with no names, everything."""
        with self._opened() as context:
            return context.document([context.find(name).id for name in names] or list(context.folder.summaries))

    def reroll(
        self,
        name: str,
        *fields: str,
        keep: str | Sequence[str] = (),
        seed: str | int | None = None,
        avoid: str | Sequence[str] = (),
    ) -> Document:
        from npcgen.app.campaign.revising import reroll

        with self._opened() as context:
            entry = context.find(name)
            reroll(context, entry, fields, several(keep), seed_or_new(seed), several(avoid))
            return context.document([entry.id])

    def edit(
        self, name: str, changes: Mapping[str, str], *, lock: str | Sequence[str] = (), unlock: str | Sequence[str] = ()
    ) -> Document:
        """`changes` are as for `--set`."""
        from npcgen.app.campaign.editing import edit

        with self._opened() as context:
            entry = context.find(name)
            edit(context, entry, changes, several(lock), several(unlock))
            return context.document([entry.id])

    def promote(self, name: str, *, keep: str | Sequence[str] = ()) -> "tuple[Document, Promotion]":
        """The Detailed character, and the choice made in each pair. `keep` are Facets that keep their Boons."""
        from npcgen.generate.revise.own_numbers import promoted

        with self._opened() as context:
            facets = [choose("--keep", it, context.rules.facets) for text in several(keep) for it in text.split(",")]
            npc, promotion = promoted(context.npc(name), facets, context.rules)
            context.folder.commit(f"promote {npc.name}", [npc])
            return Document(npcs=(npc,)), promotion

    def remove(self, name: str, *, cut_ties: bool = False) -> tuple[str, list[Summary]]:
        """The name of what was removed, and whatever still refers to it."""
        with self._opened() as context:
            entry = context.find(name)
            referring = list(context.referring_to(entry.id))
            tied = [npc for it in referring if cut_ties and isinstance(npc := context.folder.get(it.id), Npc)]
            untied = [replace(npc, relations=tuple(it for it in npc.relations if it.to != entry.id)) for npc in tied]
            context.folder.commit(f"remove {name_of(entry)}", untied, [entry.id])
            return name_of(entry), [it for it in referring if it.kind == "plot" or not cut_ties]

    def undo(self, *, force: bool = False) -> str:
        """Take back the last change, and say what it was."""
        with self._opened() as context:
            return context.folder.journal.undo(force=force)

    def check(self) -> list[str]:
        """Every fault and dangling reference, as `file:line: message`."""
        from npcgen.app.campaign.inspecting import faults

        with self._opened() as context:
            return faults(context)
