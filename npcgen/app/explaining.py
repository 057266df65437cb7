"""`--explain`: a document with the reason for each number attached."""

from dataclasses import replace

from npcgen.content.library import Library
from npcgen.convert.explain import explain_conversion
from npcgen.generate.explain import explain
from npcgen.generate.plot.explain import explain_plot
from npcgen.model.document import Document
from npcgen.model.npc import CONVERTED, Npc, Reason


def explained(document: Document, library: Library) -> Document:
    return Document(
        npcs=tuple(replace(npc, explain=reasons(npc, library)) for npc in document.npcs),
        plots=tuple(replace(it, explain=explain_plot(it, library.plotting, library.rules)) for it in document.plots),
    )


def reasons(npc: Npc, library: Library) -> tuple[Reason, ...]:
    if npc.power == CONVERTED:
        return explain_conversion(npc, library.conversion, library.rules)
    return explain(npc, library.rules)
