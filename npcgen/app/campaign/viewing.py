"""One NPC or plot, with what an editor needs to know about it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from npcgen.app.campaign.campaign import Campaign
from npcgen.app.campaign.opening import open_campaign
from npcgen.app.explaining import plot_reasons, reasons
from npcgen.generate.revise.fields import all_fields, locked_fields
from npcgen.generate.revise.rerolling import can_deal
from npcgen.model.document import Document
from npcgen.model.npc import Npc, Reason
from npcgen.store.campaign.folder import Entry


class Viewed(NamedTuple):
    entry: Entry
    document: Document  # with a plot's cast
    version: str
    reasons: Sequence[Reason]
    rerollable: Collection[str]
    locked: Collection[str]
    plots: Sequence[tuple[str, str]]  # the id and title of each that refers to it
    last_change: str | None


def view_entry(campaign: Campaign, key: str, system: str) -> Viewed | None:
    with open_campaign(campaign.folder, campaign.packs) as context:
        folder = context.folder
        if key not in folder.summaries:
            return None
        entry = folder.get(key)
        if isinstance(entry, Npc):
            why, locked = reasons(entry, context.library, system), locked_fields(entry)
            rerollable = [field for field in all_fields(entry) if can_deal(entry, field)]
        else:
            why, locked = plot_reasons(entry, context.library, system), set(entry.locks)
            rerollable = [scene.id for scene in entry.scenes if scene.fray or scene.choices]
        plots = [(it.id, it.name) for it in context.referring_to(key) if it.kind == "plot"]
        last_change = folder.journal.last_change()
        return Viewed(
            entry, context.document([key]), folder.version_of(key), why, rerollable, locked, plots, last_change
        )
