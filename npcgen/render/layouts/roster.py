"""The whole cast on a page or two, for the narrator's screen."""

from npcgen.render.diagram import MOST_PEOPLE, circles
from npcgen.render.printout import POINTS_A_MM, Printout
from npcgen.render.tie_tree import tie_tree
from npcgen.render.views.document import DocumentView

_MOST_DIAGRAMS = 10


def lay_out(document: DocumentView, printout: Printout) -> None:
    printout.stylesheets.append("roster")
    width = printout.page.inner_width * POINTS_A_MM
    diagrams = [tie_tree(circle[:MOST_PEOPLE], width) for circle in circles(document.npcs)]
    printout.add_list(
        "html/roster.html", document.npcs, a_page=15, document=document, diagrams=diagrams[:_MOST_DIAGRAMS]
    )
