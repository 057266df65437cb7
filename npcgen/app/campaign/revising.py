"""Rerolling and renaming within a campaign."""

from collections.abc import Sequence

from npcgen.app.campaign.context import Context
from npcgen.errors import NpcgenError
from npcgen.generate.revise.authorship import Authorship
from npcgen.generate.revise.renaming import Renaming
from npcgen.generate.revise.rerolling import Reroller
from npcgen.generate.stock import Stock
from npcgen.model.document import name_of
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.store.campaign.folder import Entry
from npcgen.t13.geometry import short_name


def stock_for(context: Context, entry: Entry, seed: str, avoid: Sequence[str] = ()) -> Stock:
    return context.stock(seed, entry.genre if entry.genre in context.rules.genres else None, avoid)


def reroll(
    context: Context, entry: Entry, fields: Sequence[str], keep: Sequence[str], seed: str, avoid: Sequence[str]
) -> None:
    stock = stock_for(context, entry, seed, avoid)
    if isinstance(entry, Plot):
        changed: list[Entry] = [_rerolled_plot(context, entry, fields, keep, stock)]
    else:
        reroller = Reroller(entry, stock, Authorship(context.library.pools(stock.genre)))
        chosen = reroller.chosen(fields, keep)
        npc = reroller.reroll(chosen)
        changed = renamed(context, npc, reroller.new_name()) if "name" in chosen else [npc]
    if changed == [entry]:
        raise NpcgenError(f"Nothing in {name_of(entry)} is left to reroll: it is all kept, locked or your own.")
    context.folder.commit(f"reroll {name_of(entry)} {' '.join(fields)}".strip(), changed)


def _rerolled_plot(context: Context, plot: Plot, fields: Sequence[str], keep: Sequence[str], stock: Stock) -> Plot:
    from npcgen.generate.revise.scenes import SceneReroller

    people = {npc.id: npc.short_name for npc in context.document([plot.id]).npcs}
    names = {part.npc: people.get(part.npc, part.npc.partition("-")[0].title()) for part in plot.cast}
    return SceneReroller(plot, names, stock, context.library).rerolled(fields, keep)


def renamed(context: Context, npc: Npc, name: str) -> list[Entry]:
    """The NPC under a new name, and then everything that must change with it."""
    summaries = context.folder.summaries
    others = {key: it.name for key, it in summaries.items() if it.kind == "npc" and key != npc.id}
    renaming = Renaming(npc, name, others.values(), context.rules)
    referring = list(context.referring_to(npc.id))
    # Those in a plot together speak of each other, and so do those who have heard of it.
    plots = [it for it in referring if it.kind == "plot"]
    close = {it.id for it in referring} | {key for plot in plots for key in plot.refers_to}
    close |= {it.id for plot in plots for it in context.referring_to(plot.id)}
    is_unique = renaming.old_name not in others.values()
    changed: list[Entry] = [renaming.of_the_npc()]
    for key, summary in summaries.items():
        if key != npc.id and (key in close or (is_unique and renaming.old_name in summary.text)):
            nearby = [others[other] for other in (key, *summary.refers_to) if other in others]
            namesakes = {
                word for it in nearby for word in (short_name(it, context.rules.people.titles), *it.split()[-1:])
            }
            changed.append(renaming.within(context.folder.get(key), close=key in close, namesakes=namesakes))
    return changed
