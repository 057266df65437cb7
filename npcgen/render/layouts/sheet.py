"""A page an NPC. Walk-ons are a paragraph each, and share pages."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from npcgen.render.layouts.plot_pages import add_plot
from npcgen.render.printout import POINTS_A_MM, Page, Printout
from npcgen.render.views.document import DocumentView
from npcgen.render.views.npc import NpcView

# How closely a sheet may be set: its type size in points, and the points that its headings,
# boxes and gaps take. The first that fits is used; templates/css/sheet.css has each.
_DENSITIES = (("open", 10.5, 275), ("close", 9.5, 220), ("tight", 9.0, 160))
_EMS_A_CHARACTER = 0.45
_LABEL_MM = 20


def lay_out(document: DocumentView, printout: Printout) -> None:
    printout.stylesheets.append("sheet")
    for plot in document.plots:
        add_plot(plot, printout)
    # A one-shot's two pages hold all that is needed of its cast.
    brief = {member.npc.id for plot in document.plots if plot.one_shot for member in plot.cast}
    add_sheets([npc for npc in document.npcs if npc.id not in brief], printout)


def add_sheets(npcs: Sequence[NpcView], printout: Printout) -> None:
    for brief, run in groupby(npcs, lambda npc: printout.style.brief or npc.walk_on):
        if brief:
            printout.add_list("html/walk-ons.html", list(run), a_page=6)
            continue
        for npc in run:
            pages = 2 if npc.reasons else 1
            printout.add("html/sheet.html", pages=pages, npc=npc, density=_density(npc, printout.page))


def _density(npc: NpcView, page: Page) -> str:
    """The roomiest setting that should keep the NPC to one page. A wrong guess only runs on."""
    prose = [npc.look, npc.quote, *(row.text + row.note for row in npc.rows), *npc.notes.splitlines()]
    abilities = [[it.name + it.text + it.terms for it in group.abilities] for group in npc.groups]
    for density, size, fixed in _DENSITIES:
        width = (page.inner_width - _LABEL_MM) * POINTS_A_MM / (size * _EMS_A_CHARACTER)
        sans_width = width * size / 9.5 * 1.03
        lines = sum(ceil(len(text) / width) for text in prose) * 1.15
        lines += sum(max(sum(ceil(len(text) / sans_width) for text in group), 2.3) for group in abilities)
        for section in (*npc.leading, *npc.sections):
            lines += sum(ceil(len(row.text) * section.columns / sans_width) for row in section.rows) / section.columns
        lines += 1.5 * max(len(npc.leading) + len(npc.sections) - 1, 0)  # their headings
        lines += 3.2 * ((len(npc.boxes) - 1) // 8)  # further rows of boxes
        if lines * size * 1.25 + fixed <= page.inner_height * POINTS_A_MM:
            return density
    return "run-in" if page.width < 200 else "tight"
