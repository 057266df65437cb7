"""Adding to a campaign."""

from collections.abc import Container, Sequence
from dataclasses import replace

from npcgen.app.campaign.context import Context
from npcgen.chance import Stream
from npcgen.generate.cast import deal_cast
from npcgen.generate.options import NpcOptions
from npcgen.generate.plot import story
from npcgen.generate.plot.options import PlotOptions
from npcgen.inputs.text import read_text
from npcgen.model.document import Document, entries, name_of, with_ids
from npcgen.model.npc import Npc
from npcgen.model.party import Hero
from npcgen.model.plot import Plot
from npcgen.store.campaign.settings import SETTINGS
from npcgen.words import counted, slug


def add(context: Context, document: Document, *, in_place_of_all: bool = False) -> Document:
    """Save what is not there yet, under new ids where theirs are taken."""
    folder = context.folder
    taken, new_ids = folder.taken | {it.id for it in entries(document)}, {}
    for entry in entries(document):
        if entry.id in folder.taken and (entry.id not in folder.summaries or entry != folder.get(entry.id)):
            new_ids[entry.id] = slug(entry.id, taken)
            taken.add(new_ids[entry.id])
    document = with_ids(document, new_ids)
    cleared = folder.summaries.keys() - {it.id for it in entries(document)} if in_place_of_all else ()
    folder.commit(_describe(document), (it for it in entries(document) if it.id not in folder.summaries), cleared)
    return document


def with_ties_only_to(document: Document, ids: Container[str]) -> Document:
    npcs = (replace(npc, relations=tuple(tie for tie in npc.relations if tie.to in ids)) for npc in document.npcs)
    return replace(document, npcs=tuple(npcs))


def _describe(document: Document) -> str:
    first, *others = entries(document)
    return f"add {name_of(first)}" + (f" and {counted(len(others), 'other')}" if others else "")


def deal_npcs(
    context: Context, options: NpcOptions, seed: str, genre: str | None, avoid: Sequence[str], plot_name: str | None
) -> Document:
    plot = context.plot(plot_name) if plot_name else None
    if plot:
        cap = plot.party_hitches if options.party_hitches is None else options.party_hitches
        options = replace(options, conflict=options.conflict or plot.conflict_boon, party_hitches=cap)
    npcs = deal_cast(context.stock(seed, genre or (plot.genre if plot else None), avoid), options)
    return Document(npcs=tuple(_informed(npcs, plot, context, seed) if plot else npcs))


def _informed(npcs: Sequence[Npc], plot: Plot, context: Context, seed: str) -> list[Npc]:
    """Each knows one of the plot's rumours or clues, and if possible one that nobody else does."""
    news = [*plot.rumours, *(clue.text for it in plot.revelations for clue in it.clues)] or [plot.premise]
    told = "".join(it.text for it in context.referring_to(plot.id) if it.kind == "npc")
    untold, stream = [it for it in news if it not in told], Stream(seed, "knows")
    return [replace(npc, plot=plot.id, knows=stream.take(untold) if untold else stream.choice(news)) for npc in npcs]


def deal_plot(
    context: Context, options: PlotOptions, seed: str, genre: str | None, avoid: Sequence[str], recast: Sequence[str]
) -> Document:
    people = {npc.id: npc for npc in map(context.npc, recast)}
    options = options._replace(party=options.party or party_of(context), recast=tuple(people.values()))
    return story.deal_plot(context.library, context.stock(seed, genre, avoid), options)


def save_dealt(context: Context, document: Document) -> Document:
    """Dealt for this campaign, so its ids are free, and anyone already there is only gaining ties."""
    context.folder.commit(_describe(document), entries(document))
    return document


def party_of(context: Context) -> tuple[Hero, ...]:
    party, folder = context.settings.party, context.folder.path
    if party is None:
        return ()
    from npcgen.store.party import load_party, party_from

    if isinstance(party, str):
        return load_party(folder / party, context.rules)
    return party_from(party, ("party",), read_text(folder / SETTINGS), str(folder / SETTINGS), context.rules)
