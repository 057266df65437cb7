"""One JournalEntry for Foundry VTT's Import Data, with a page for each plot and NPC."""

from hashlib import sha1
from typing import Any

from npcgen.render.templates import Templates
from npcgen.render.views.document import DocumentView
from npcgen.render.views.npc import NpcView
from npcgen.render.views.plot import PlotView
from npcgen.words import one_line

_STATS = {"coreVersion": "12.331"}
_SORT_STEP = 100_000  # Foundry's own spacing
_HTML_FORMAT = 1


def journal_entry(document: DocumentView, templates: Templates) -> dict[str, Any]:
    pages = []
    subjects: list[tuple[str, str, PlotView | NpcView]] = [("plot", it.title, it) for it in document.plots]
    subjects += [("npc", it.name, it) for it in document.npcs]
    for number, (kind, name, subject) in enumerate(subjects, 1):
        page_id = sha1(f"{number} {subject.id}".encode(), usedforsecurity=False).hexdigest()[:16]
        content = templates.render(f"html/foundry-{kind}.html", **{kind: subject}, secret_id=f"secret-{page_id}")
        pages.append(
            {
                "_id": page_id,
                "name": one_line(name),
                "type": "text",
                "sort": number * _SORT_STEP,
                "title": {"show": True, "level": 1},
                "text": {"format": _HTML_FORMAT, "content": content},
                "_stats": _STATS,
            }
        )
    return {"name": document.title, "pages": pages, "_stats": _STATS}
