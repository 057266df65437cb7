"""A plot, as it is saved. docs/format.md describes each key. People are named by their ids."""

from dataclasses import dataclass, field
from typing import Annotated

from npcgen.model.npc import OMIT_IF_NONE, Reason

Text = Annotated[str | None, OMIT_IF_NONE]


@dataclass(frozen=True, slots=True)
class Embodiment:
    """One Facet of a Side, and the Lever that it is in this story."""

    facet: str
    boon: int
    embodiment: str
    form: str
    cards: tuple[str, ...] = ()
    npc: Text = None
    host: Text = None
    text: str = ""
    motive: Text = None
    turn: Text = None
    won: Text = None


@dataclass(frozen=True, slots=True)
class Side:
    side: str
    significator: str
    total: int
    facets: tuple[Embodiment, ...] = ()
    face: Text = None
    goal: str = ""


@dataclass(frozen=True, slots=True)
class Part:
    """What someone is in a plot. Those who came from elsewhere keep their own lives, and gain these lines."""

    npc: str
    part: str
    side: Text = None
    post: Text = None
    want: Text = None
    secret: Text = None
    hook: Text = None


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    text: str
    result: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    text: str
    place: str = ""
    job: str = "reach"
    target: Text = None
    fray: str = ""
    success: str = ""
    otherwise: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Scene:
    id: str
    act: str
    beat: str
    title: str
    place: str = ""
    lead: Text = None
    text: str
    aim: Text = None
    job: Text = None
    target: Text = None
    fray: Text = None
    choices: tuple[Choice, ...] = ()
    dilemma: Text = None
    aids: Text = None
    short_cut: Text = None
    success: str = ""
    failure: str = ""
    cast: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    tension: int = 1
    stakes: str = ""
    difficulty: Annotated[int | None, OMIT_IF_NONE] = None
    against: str = "dominant"
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Clue:
    text: str
    scene: str


@dataclass(frozen=True, slots=True)
class Revelation:
    text: str
    clues: tuple[Clue, ...] = ()


@dataclass(frozen=True, slots=True)
class Ending:
    completion: str
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Plot:
    id: str
    title: str
    rank: str
    length: str = "full"
    premise: str
    opening: str = ""
    history: str = ""
    situation: str = ""
    rumours: tuple[str, ...] = ()
    notes: str = ""
    significator: str
    conflict_boon: int
    sides: tuple[Side, ...] = ()
    cast: tuple[Part, ...] = ()
    steps: tuple[Step, ...] = ()
    scenes: tuple[Scene, ...] = ()
    revelations: tuple[Revelation, ...] = ()
    reward: str = ""
    endings: tuple[Ending, ...] = ()
    parts: tuple[str, ...] = ()
    parent: Text = None
    shared_facet: Text = None
    locks: tuple[str, ...] = ()
    spread: str = ""
    grid: tuple[str, ...] = ()
    plight: tuple[str, ...] = ()
    party_boons: dict[str, int] = field(default_factory=dict)
    party_hitches: Annotated[int | None, OMIT_IF_NONE] = None
    slots: dict[str, str] = field(default_factory=dict)
    genre: str = ""
    seed: str = ""
    lines: tuple[str, ...] = ()
    explain: Annotated[tuple[Reason, ...] | None, OMIT_IF_NONE] = None
