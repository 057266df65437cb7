"""A whole document as templates see it."""

from collections.abc import Sequence
from typing import NamedTuple

from npcgen.model.document import Document
from npcgen.model.public import PublicDocument
from npcgen.model.rules import Rules
from npcgen.render.views.npc import NpcView
from npcgen.render.views.plot import PlotTerms, PlotView, PlotViewer
from npcgen.render.views.t13 import T13PlotTerms, t13_view
from npcgen.render.views.yarn import YarnPlotTerms, yarn_view


class DocumentView(NamedTuple):
    title: str
    npcs: Sequence[NpcView]
    plots: Sequence[PlotView]
    public: bool


def view_of(document: Document | PublicDocument, rules: Rules, system: str, title: str | None = None) -> DocumentView:
    if isinstance(document, PublicDocument):
        npcs = [
            NpcView(npc.id, npc.name, npc.portrayal.role, npc.portrayal.look, npc.portrayal.quote, public=True)
            for npc in document.npcs
        ]
        plots = [PlotView(plot.id, plot.title, plot.opening, public=True) for plot in document.plots]
    else:
        view = yarn_view if system == "yarn" else t13_view
        terms: PlotTerms = YarnPlotTerms(rules) if system == "yarn" else T13PlotTerms(rules)
        npcs = [view(npc, rules) for npc in document.npcs]
        titles = {plot.id: plot.title for plot in document.plots}
        viewer = PlotViewer({npc.id: npc for npc in npcs}, titles, terms)
        plots = [viewer.view(plot) for plot in document.plots]
    title = title or (plots[0].title if plots else npcs[0].name if len(npcs) == 1 else "The Cast")
    return DocumentView(title, npcs, plots, isinstance(document, PublicDocument))
