"""How a document is to look."""

from dataclasses import dataclass

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a5": (148.0, 210.0)}
CARD_SIZES = {"poker": (63.5, 88.9), "index": (127.0, 76.2)}
SYSTEMS = ("t13", "yarn")
DUPLEX = ("long-edge", "short-edge", "fold")
LAYOUTS = ("sheet", "cards", "roster", "booklet", "clues", "deck")


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    layout: str = "sheet"
    system: str = "t13"
    paper: str = "a4"
    brief: bool = False
    card_size: str | None = None
    duplex: str = "long-edge"
