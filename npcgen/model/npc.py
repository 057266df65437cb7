"""An NPC, as it is saved. docs/format.md describes each key.

Fields that follow from others have defaults, so that a file written by hand may leave them out.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from npcgen.model.t13_tables import AnnexKind, Experience

Tier = Literal["quirk", "flaw", "woe"]

CONVERTED = "converted"  # the power level of an NPC whose numbers come from another game

OMIT_IF_NONE = Field(exclude_if=lambda value: value is None)


@dataclass(frozen=True, slots=True)
class Boons:
    facet: int
    skill: int
    talent: int
    power: int
    personality: int


@dataclass(frozen=True, slots=True)
class Trait:
    """A Persona or a Core."""

    facet: str


@dataclass(frozen=True, slots=True)
class Hitch:
    facet: str
    bane: int
    tier: Tier = "flaw"
    resolved: bool = False
    text: str = ""
    card: str | None = None
    line: str | None = None


@dataclass(frozen=True, slots=True)
class Stat:
    name: str
    boon: int
    facets: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Annex:
    kind: AnnexKind
    name: str
    boon: int
    dice: str = ""
    draw: int = 0
    play: int = 0
    root: str | None = None
    channel: str | None = None
    umbrals: tuple[str, ...] = ()
    nimbeds: tuple[str, ...] = ()
    text: str = ""
    line: str | None = None


@dataclass(frozen=True, slots=True)
class Proficiency:
    task: str
    circumstance: str
    line: str | None = None


@dataclass(frozen=True, slots=True)
class Portrayal:
    role: str = ""
    look: str = ""
    quote: str = ""
    manner: str = ""
    want: str = ""
    secret: str = ""
    hook: str = ""


@dataclass(frozen=True, slots=True)
class Relation:
    to: str
    text: str
    kind: str = ""


@dataclass(frozen=True, slots=True)
class Reason:
    """Where one number came from. What npcgen chose is a `ruling` in T13, and `assumed` in Yarn."""

    what: str
    value: str
    how: str
    ruling: str = ""
    assumed: str = ""


@dataclass(frozen=True, slots=True)
class YarnBlock:
    """What follows from a level and ranks."""

    adversary_dice: tuple[str, ...]
    ghost_die: int
    largest_donation: int
    steps: dict[str, int]
    zones: dict[str, int]


@dataclass(frozen=True, slots=True)
class Yarn:
    level: int
    ranks: dict[str, int] = field(default_factory=dict)
    weapon: str = ""
    reach: int = 0  # in paces; 0 for a ranged weapon
    block: Annotated[YarnBlock | None, OMIT_IF_NONE] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """What a converted NPC was, in its own game's terms."""

    system: str
    game: str = ""
    attributes: dict[str, int | str | None] = field(default_factory=dict)
    rating: str = ""
    grade: str = ""
    mind: str = "person"  # or `speaks`, `beast` or `mindless`
    skills: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)
    assumed: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Npc:
    id: str
    name: str
    pronouns: str = ""
    portrayal: Portrayal = Portrayal()
    notes: str = ""
    card: str
    archetype: str
    type: str
    age: str
    experience: Experience
    power: str
    scale: int = 0
    conflict_boon: int | None = None
    boons: Boons
    persona: Trait
    core: Trait
    hitches: tuple[Hitch, ...] = ()
    detailed: bool = False
    stats: tuple[Stat, ...] = ()
    annexes: tuple[Annex, ...] = ()
    proficiency_die: str = ""
    proficiencies: tuple[Proficiency, ...] = ()
    geometry: int = 0
    hexagrams: tuple[int, ...] = ()
    relations: tuple[Relation, ...] = ()
    yarn: Yarn | None = None
    source: Annotated[Source | None, OMIT_IF_NONE] = None
    knows: Annotated[str | None, OMIT_IF_NONE] = None
    plot: Annotated[str | None, OMIT_IF_NONE] = None
    locks: tuple[str, ...] = ()
    name_forms: dict[str, str] = field(default_factory=dict)
    genre: str = ""
    seed: str = ""
    seat: int = 1
    given: tuple[str, ...] = ()
    lines: dict[str, str] = field(default_factory=dict)
    explain: Annotated[tuple[Reason, ...] | None, OMIT_IF_NONE] = None

    @property
    def short_name(self) -> str:
        """The name that the NPC goes by."""
        return self.name_forms.get("short") or self.name
