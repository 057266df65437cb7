"""The players' copy of a document. These types have no field that could hold anything else."""

from dataclasses import dataclass

from npcgen.model.document import FORMAT, Document
from npcgen.words import slug


@dataclass(frozen=True, slots=True)
class PublicPortrayal:
    role: str
    look: str
    quote: str


@dataclass(frozen=True, slots=True)
class PublicNpc:
    id: str
    name: str
    portrayal: PublicPortrayal


@dataclass(frozen=True, slots=True, kw_only=True)
class PublicDocument:
    format: int = FORMAT
    audience: str = "players"
    npcs: tuple[PublicNpc, ...] = ()


def for_players(document: Document) -> PublicDocument:
    faces: dict[str, PublicNpc] = {}
    for npc in document.npcs:
        # A saved id outlives a change of name, and so could give a true name away.
        public_id = slug(npc.name, faces)
        it = npc.portrayal
        faces[public_id] = PublicNpc(public_id, npc.name, PublicPortrayal(it.role, it.look, it.quote))
    return PublicDocument(npcs=tuple(faces.values()))
