"""What npcgen deals, saves and prints."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from npcgen.model.npc import Npc

FORMAT = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    format: int = FORMAT
    npcs: tuple[Npc, ...] = ()


def with_ids(document: Document, new_ids: Mapping[str, str]) -> Document:
    """The document with some NPCs' ids changed, wherever they are used."""
    if not new_ids:
        return document

    def changed(npc: Npc) -> Npc:
        relations = tuple(replace(tie, to=new_ids.get(tie.to, tie.to)) for tie in npc.relations)
        return replace(npc, id=new_ids.get(npc.id, npc.id), relations=relations)

    return replace(document, npcs=tuple(map(changed, document.npcs)))
