"""The table: where the web page puts what is dealt, until it is kept.

It is a small campaign of its own inside the real one, so rerolling, editing and undoing work on it unchanged.
"""

from collections.abc import Sequence
from pathlib import Path

from npcgen.app import converting
from npcgen.app.campaign import adding
from npcgen.app.campaign.campaign import Campaign
from npcgen.app.campaign.opening import open_campaign
from npcgen.generate.options import NpcOptions
from npcgen.generate.plot.options import PlotOptions
from npcgen.model.document import Document, entries
from npcgen.store.campaign.settings import PRIVATE, load_settings


class Tabletop:
    def __init__(self, folder: Path, packs: Sequence[Path] = ()) -> None:
        self._folder, self._packs = folder, packs

    @property
    def packs(self) -> tuple[Path, ...]:
        return (*load_settings(self._folder).pack_folders(self._folder), *self._packs)

    @property
    def campaign(self) -> Campaign:
        return Campaign(self._folder, create=True, packs=self._packs)

    @property
    def table(self) -> Campaign:
        return Campaign(self._folder / PRIVATE / "table", create=True, packs=self.packs)

    def deal_npcs(self, options: NpcOptions, seed: str, genre: str | None, avoid: Sequence[str]) -> Document:
        with open_campaign(self._folder, self._packs) as context:
            return self._lay(adding.deal_npcs(context, options, seed, genre, avoid, None))

    def deal_plot(self, options: PlotOptions, seed: str, genre: str | None, avoid: Sequence[str]) -> Document:
        with open_campaign(self._folder, self._packs) as context:
            return self._lay(adding.deal_plot(context, options, seed, genre, avoid, ()))

    def convert(self, upload: converting.Upload, options: converting.ConvertOptions) -> converting.Converted:
        with open_campaign(self._folder, self._packs) as context:
            result = converting.convert_for(context, [upload], options)
        return result._replace(document=self._lay(result.document)) if result.document.npcs else result

    def keep(self, *keys: str) -> Document:
        """Move these, or with none the whole table, into the campaign."""
        document = self.table.get(*keys)
        here = {npc.id for npc in document.npcs} | {it.id for it in self.campaign.search()}
        kept = self.campaign.add(adding.with_ties_only_to(document, here))
        with open_campaign(self.table.folder, self.packs) as context:
            context.folder.commit(
                "keep", removed=[it.id for it in entries(document) if it.id in context.folder.summaries]
            )
        return kept

    def _lay(self, document: Document) -> Document:
        """In place of what was there, which one undo brings back."""
        with open_campaign(self.table.folder, self.packs) as context:
            return adding.add(context, document, in_place_of_all=True)
