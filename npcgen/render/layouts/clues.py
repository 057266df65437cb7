"""A plot's clues as slips, to cut out and hand over one by one."""

from npcgen.errors import OptionError
from npcgen.render.printout import Printout
from npcgen.render.views.document import DocumentView


def lay_out(document: DocumentView, printout: Printout) -> None:
    if document.public:
        raise OptionError(
            "The players' copy has no clues. Slips are safe to hand over one by one, so drop --for players."
        )
    if not any(plot.clues for plot in document.plots):
        raise OptionError("--layout clues prints a plot's clues, and there are none here. Try: npcgen plot")
    printout.stylesheets.append("clues")
    for plot in document.plots:
        printout.add("html/clues.html", plot=plot)
