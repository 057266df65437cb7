"""What each format makes of its own layout, and what it is given to do it with."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from npcgen.convert.structured.values import Data
from npcgen.errors import NpcgenError


class OwnDocument(NpcgenError):
    """One of npcgen's own files, which has nothing to convert."""


class Unreadable(Exception):
    """Why one creature cannot be read, and what to try. The search adds its file, line and name."""


@dataclass
class Record:
    """One creature's fields, under keys that `keys.py` knows. Any other key becomes a detail."""

    fields: Data
    system: str = ""  # where the format settles the game
    doubts: list[str] = field(default_factory=list)


@dataclass
class Surroundings:
    """The rest of the file and its folder, for records that refer to others."""

    documents: list[Any]
    folder: Path | None = None
    indexes: dict[str, Any] = field(default_factory=dict)  # whatever a format works out once for a file
