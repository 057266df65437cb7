"""What is attached to a document only to be shown: the reasons of `--explain`, and Yarn's stat blocks."""

from dataclasses import replace

from npcgen.content.library import Library
from npcgen.convert.explain import explain_conversion
from npcgen.convert.scores import attribute_boons
from npcgen.convert.yarn import attribute_leads
from npcgen.generate.explain import explain
from npcgen.generate.plot.explain import explain_plot
from npcgen.generate.yarn import explain_yarn
from npcgen.model.document import Document
from npcgen.model.npc import CONVERTED, Npc, Reason
from npcgen.model.plot import Plot
from npcgen.model.rules import Rules
from npcgen.t13.stats import facet_boons_of
from npcgen.yarn.characters import level_within, stat_block, stat_leads


def explained(document: Document, library: Library, system: str) -> Document:
    return Document(
        npcs=tuple(replace(npc, explain=reasons(npc, library, system)) for npc in document.npcs),
        plots=tuple(replace(plot, explain=plot_reasons(plot, library, system)) for plot in document.plots),
    )


def reasons(npc: Npc, library: Library, system: str) -> tuple[Reason, ...]:
    if system == "yarn":
        return tuple(explain_yarn(npc, yarn_leads(npc, library), library.rules))
    if npc.power == CONVERTED and not npc.detailed:
        return explain_conversion(npc, library.conversion, library.rules)
    return explain(npc, library.rules)


def yarn_leads(npc: Npc, library: Library) -> dict[str, float]:
    game = library.conversion.games.get(npc.source.system) if npc.source else None
    if npc.source and game:
        return attribute_leads(attribute_boons(npc.source.attributes, game, library.conversion), game, library.rules)
    return stat_leads(facet_boons_of(npc, library.rules), npc.boons.facet, library.rules)


def plot_reasons(plot: Plot, library: Library, system: str) -> tuple[Reason, ...]:
    if system != "yarn":
        return explain_plot(plot, library.plotting, library.rules)
    table = library.rules.yarn
    base = table.assumed.scene_level
    return tuple(
        Reason(
            f"Adversary in {it.id}",
            str(level_within(base + it.tension, table)),
            f"{base} + {it.tension} for how tense it is",
            assumed="this sum",
        )
        for it in plot.scenes
        if it.difficulty is not None
    )


def with_stat_blocks(document: Document, rules: Rules) -> Document:
    npcs = (
        replace(it, yarn=it.yarn and replace(it.yarn, block=stat_block(it.yarn, rules.yarn))) for it in document.npcs
    )
    return replace(document, npcs=tuple(npcs))
