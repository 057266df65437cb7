"""One JournalEntry for Foundry VTT's Import Data, with a page an NPC."""

from hashlib import sha1
from typing import Any

from npcgen.render.templates import Templates
from npcgen.render.views.document import DocumentView
from npcgen.words import one_line

_STATS = {"coreVersion": "12.331"}
_SORT_STEP = 100_000  # Foundry's own spacing
_HTML_FORMAT = 1


def journal_entry(document: DocumentView, templates: Templates) -> dict[str, Any]:
    pages = []
    for number, npc in enumerate(document.npcs, 1):
        page_id = sha1(f"{number} {npc.id}".encode(), usedforsecurity=False).hexdigest()[:16]
        content = templates.render("html/foundry.html", npc=npc, secret_id=f"secret-{page_id}")
        pages.append(
            {
                "_id": page_id,
                "name": one_line(npc.name),
                "type": "text",
                "sort": number * _SORT_STEP,
                "title": {"show": True, "level": 1},
                "text": {"format": _HTML_FORMAT, "content": content},
                "_stats": _STATS,
            }
        )
    return {"name": document.title, "pages": pages, "_stats": _STATS}
