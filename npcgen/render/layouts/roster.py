"""The whole cast on a page or two, for the narrator's screen."""

from npcgen.render.printout import Printout
from npcgen.render.views.document import DocumentView


def lay_out(document: DocumentView, printout: Printout) -> None:
    printout.stylesheets.append("roster")
    printout.add_list("html/roster.html", document.npcs, a_page=15, document=document)
