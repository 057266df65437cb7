"""The players' copy of a document. These types have no field that could hold anything else."""

from dataclasses import dataclass

from npcgen.model.document import FORMAT, Document
from npcgen.words import fold, slug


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


@dataclass(frozen=True, slots=True)
class PublicPlot:
    id: str
    title: str
    opening: str


@dataclass(frozen=True, slots=True, kw_only=True)
class PublicDocument:
    format: int = FORMAT
    audience: str = "players"
    npcs: tuple[PublicNpc, ...] = ()
    plots: tuple[PublicPlot, ...] = ()


def for_players(document: Document) -> PublicDocument:
    faces: dict[str, PublicNpc] = {}
    # A plot deals its villain first, so its cast is put in the order of their names.
    for npc in sorted(document.npcs, key=lambda npc: fold(npc.name)) if document.plots else document.npcs:
        # A saved id outlives a change of name, and so could give a true name away.
        public_id = slug(npc.name, faces)
        it = npc.portrayal
        faces[public_id] = PublicNpc(public_id, npc.name, PublicPortrayal(it.role, it.look, it.quote))
    openings: dict[str, PublicPlot] = {}
    present = {plot.id for plot in document.plots}
    for plot in (plot for plot in document.plots if plot.parent not in present):
        public_id = slug(plot.title, faces | openings)
        openings[public_id] = PublicPlot(public_id, plot.title, plot.opening)
    return PublicDocument(npcs=tuple(faces.values()), plots=tuple(openings.values()))
