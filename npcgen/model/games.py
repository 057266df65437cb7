"""The shape of `tables/convert/games.yaml`, which says what each field means."""

from typing import Literal

from npcgen.model.table import Table


class Attribute(Table):
    stat: str
    facets: str
    labels: tuple[str, ...] = ()
    range: tuple[float, float, float] | None = None
    absent: int = 1
    optional: bool = False


class Game(Table):
    name: str
    also: tuple[str, ...] = ()
    attributes: dict[str, Attribute]
    range: tuple[float, float, float] = (3, 10.5, 18)
    scores: Literal["numbers", "modifiers", "dice", "digits", "inferred"] = "numbers"
    modifier: tuple[int, int] | None = None
    dice: dict[str, int] = {}
    rating: Literal["challenge", "level", "name"] | None = None
    ladder: tuple[float, ...] = (1, 3, 5, 8, 12)
    mind: str | None = None
    genre: str | None = None
    yarn: dict[str, tuple[str, ...]] = {}
    signs: tuple[str, ...] = ()
