"""A plot's own pages, which the sheet and booklet layouts put before its cast."""

from npcgen.render.diagram import plot_diagram
from npcgen.render.printout import POINTS_A_MM, Printout
from npcgen.render.views.plot import PlotView

_SCENES_A_PAGE = 4
_SPREAD_MM = 48


def add_plot(plot: PlotView, printout: Printout) -> None:
    if "plot" not in printout.stylesheets:
        printout.stylesheets.append("plot")
    if plot.public:
        printout.add("html/opening.html", plot=plot)
    elif plot.one_shot:
        printout.add("html/one-shot.html", pages=2, plot=plot)
    else:
        beside_spread = bool(plot.grid) and printout.page.width >= 200
        width = (printout.page.inner_width - _SPREAD_MM * beside_spread) * POINTS_A_MM
        diagram = plot_diagram(plot, width)
        printout.add("html/summary.html", plot=plot, diagram=diagram, beside_spread=beside_spread)
        printout.add("html/scenes.html", pages=1 + len(plot.scenes) // _SCENES_A_PAGE, plot=plot)
