"""An NPC as templates see one. Whatever a game or an audience does not show is empty."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from npcgen.model.npc import Reason


class Row(NamedTuple):
    label: str
    text: str
    note: str = ""
    link: str = ""  # the id of the NPC that it is about
    tie: str = ""  # and in a word, how
    field: str = ""  # the path of its text in the document
    why: str = ""  # the subject of the reason for its number


class Box(NamedTuple):
    name: str
    number: str
    dice: str = ""


class Ability(NamedTuple):
    name: str
    text: str
    terms: str = ""  # costs and benefits
    field: str = ""


class Group(NamedTuple):
    """Abilities that roll alike: `Power 59`, `2d6+5`, `draw 4, play 3`."""

    title: str
    dice: str
    detail: str
    abilities: Sequence[Ability]
    short_detail: str = ""


class Section(NamedTuple):
    title: str
    note: str
    rows: Sequence[Row]
    columns: int = 1


class NpcView(NamedTuple):
    id: str
    name: str
    role: str
    look: str
    quote: str
    public: bool = False
    card: str = ""
    accent: str = "unsuited"
    badge: str = ""  # drawn where there is no card
    card_name: str = ""
    about: str = ""  # age and pronouns
    rows: Sequence[Row] = ()
    walk_on: bool = False
    rolls: str = ""  # all the numbers that a few lines have room for
    threat: str = ""  # the numbers for facing them in a scene
    archetype: str = ""
    standing: Sequence[str] = ()
    boxes: Sequence[Box] = ()
    leading: Sequence[Section] = ()  # before the abilities
    groups_title: str = ""
    groups: Sequence[Group] = ()
    sections: Sequence[Section] = ()
    footer: str = ""
    hexagrams: Sequence[tuple[int, Sequence[bool]]] = ()
    notes: str = ""
    reasons: Sequence[Reason] = ()
    facts: Mapping[str, str | int | None] = MappingProxyType({})  # for spreadsheets and front matter
