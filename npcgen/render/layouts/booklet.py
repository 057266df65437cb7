"""A title page and contents, then everything, with page numbers."""

from collections.abc import Mapping

from npcgen.render.layouts.plot_pages import add_plot
from npcgen.render.layouts.sheet import add_sheets
from npcgen.render.printout import ELSEWHERE, Printout
from npcgen.render.views.document import DocumentView


def lay_out(document: DocumentView, printout: Printout) -> None:
    printout.stylesheets += ["sheet", "booklet"]
    for plot in document.plots:
        add_plot(plot, printout)
    add_sheets(document.npcs, printout)

    def front(pages: Mapping[str, int] | None) -> str:
        link = "#" if pages is None else ELSEWHERE
        return printout.render("html/booklet.html", document=document, marks=printout.marks, pages=pages, link=link)

    printout.front = front
