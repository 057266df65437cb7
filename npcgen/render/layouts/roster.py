"""The whole cast on a page or two, for the narrator's screen."""

from npcgen.render.diagram import circles, ties_diagram
from npcgen.render.printout import POINTS_A_MM, Printout
from npcgen.render.views.document import DocumentView

_MOST_DIAGRAMS = 10


def lay_out(document: DocumentView, printout: Printout) -> None:
    printout.stylesheets.append("roster")
    width = printout.page.inner_width * POINTS_A_MM
    diagrams = [ties_diagram([(npc, npc.role) for npc in circle], width) for circle in circles(document.npcs)]
    printout.add_list(
        "html/roster.html", document.npcs, a_page=15, document=document, diagrams=diagrams[:_MOST_DIAGRAMS]
    )
