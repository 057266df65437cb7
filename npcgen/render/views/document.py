"""A whole document as templates see it."""

from collections.abc import Sequence
from typing import NamedTuple

from npcgen.model.document import Document
from npcgen.model.public import PublicDocument
from npcgen.model.rules import Rules
from npcgen.render.views.npc import NpcView
from npcgen.render.views.t13 import t13_view


class DocumentView(NamedTuple):
    title: str
    npcs: Sequence[NpcView]
    public: bool


def view_of(document: Document | PublicDocument, rules: Rules, title: str | None = None) -> DocumentView:
    if isinstance(document, PublicDocument):
        npcs = [
            NpcView(npc.id, npc.name, npc.portrayal.role, npc.portrayal.look, npc.portrayal.quote, public=True)
            for npc in document.npcs
        ]
    else:
        npcs = [t13_view(npc, rules) for npc in document.npcs]
    title = title or (npcs[0].name if len(npcs) == 1 else "The Cast")
    return DocumentView(title, npcs, isinstance(document, PublicDocument))
