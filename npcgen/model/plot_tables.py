"""The shape of `tables/plots.yaml`, which says what each field means."""

from typing import Literal

from npcgen.model.table import Table

Outline = Literal["scene", "act", "one-shot", "full"]


class SideRule(Table):
    text: str
    anti: bool = False
    active: bool = False
    faceless: bool = False
    lever: Literal["hold", "need", "sway"] = "sway"
    people: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()
    power: tuple[str, str] = ("medium", "medium")


class ConflictBoons(Table):
    dominant_over: int
    above_over: int
    below_under: int
    join_by_value: bool


class Rank(Table):
    spread: str
    pairs: int
    outline: Outline = "full"
    parts: int = 0
    of: str = ""


class Drama(Table):
    default_rank: str
    tensions: tuple[str, ...]
    opening_tensions: tuple[int, ...]
    stakes: tuple[str, ...]
    act_stakes: dict[str, tuple[str, str]]
    henchmen: dict[Literal["type", "power"], str]


class PlotTables(Table):
    sides: dict[str, SideRule]
    conflict_spreads: dict[str, dict[str, tuple[int, ...]]]
    conflict_boons: ConflictBoons
    ranks: dict[str, Rank]
    forms: dict[str, tuple[str, ...]]
    drama: Drama
    spreads: dict[str, tuple[str, ...]]
    completions: dict[str, str]
    prepositions: dict[str, frozenset[str]]
    keeps_at: frozenset[str]
    props: dict[str, str]
    phrases: dict[str, str]

    def cells(self, spread: str) -> int:
        """The cards in a Conflict spread's grid."""
        return len(self.conflict_spreads[spread]["dominant"])
