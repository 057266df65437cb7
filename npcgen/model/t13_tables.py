"""The shape of `tables/t13.yaml`, which says what each field means."""

from typing import Literal

from npcgen.model.table import Table

AnnexKind = Literal["skill", "talent", "power", "super-annex"]
Experience = Literal["fresh", "experienced", "veteran", "maxed"]
Term = Literal["conflict", "score", "half-boon", "half"]


class BoonTable(Table):
    average: int
    dice_by_score: tuple[str, ...]
    larger_dice: tuple[int, ...]
    largest_modifier: int


class AnnexTable(Table):
    plays: dict[AnnexKind, int]
    spare_card: bool


class ConflictTable(Table):
    lowest: int
    default: int
    level_with: str
    level_without: str
    sets_personality: bool


class Formula(Table):
    sum: tuple[int | Term, ...]
    reduced: bool = False
    umbrals: int = 0
    nimbeds: int = 0
    ruling: str = ""


class PowerLevel(Table):
    facet: Formula
    skill: Formula
    talent: Formula
    power: Formula
    rungs: int


class Ladder(Table):
    top: str
    tasks: int
    hobbies: int


class Age(Table):
    scale: int
    die: str
    grown: bool = False
    weight: int = 0
    weight_if_fresh: int = 0
    experience: dict[Experience, int]
    most_annexes_of_a_kind: int | None = None
    marks_of_age: bool = False
    ladder: Ladder


class CharacterType(Table):
    min: int
    max: int
    needs_woe: bool = False
    with_woe: str | None = None
    annex: AnnexKind | None = None


class ExperienceTable(Table):
    fresh_above_min: int
    experienced_above_min: int
    experienced_dealt_above_min: int
    experienced_resolved: int
    veteran_fewest: int
    veteran_dealt_below_max: int
    veteran_resolved: int
    above_party: int


class StatTable(Table):
    default: str
    shifts: dict[Literal["persona", "core", "hitch", "anti-persona"], int]
    groupings: dict[str, dict[str, str]]


class Circumstance(Table):
    label: str
    add: int = 0
    halve: bool = False


class Shape(Table):
    name: str
    gift: str = ""


class GeometryTable(Table):
    letters: dict[int, tuple[str, ...]]
    shapes: tuple[Shape, ...]


class IChingTable(Table):
    hexagrams: tuple[tuple[str, ...], ...]
    king_wen: tuple[int, ...]
