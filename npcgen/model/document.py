"""What npcgen deals, saves and prints."""

from dataclasses import dataclass

from npcgen.model.npc import Npc

FORMAT = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    format: int = FORMAT
    npcs: tuple[Npc, ...] = ()
