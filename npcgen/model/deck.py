"""The cards and the Facets."""

from typing import Literal

from npcgen.model.table import Reading, Table


class Facet(Table):
    letter: str
    polarity: Literal["yin", "yang"]
    anti: str
    suit: str
    text: str
    persona: Reading
    core: Reading
    hitch: Reading
    resolved_hitch: Reading
    umbral: Reading
    nimbed: Reading
    aspects: dict[str, Reading]


class Archetype(Table):
    archetype: str
    young_archetype: str | None = None
    persona: str
    core: str
    hitch: str
    text: str


class Ordeal(Table):
    type: str
    stages: str
    spread: str
    stakes: str
    test: str
    obstacles: str
    action: str


class Card(Table):
    name: str
    pips: int
    facets: tuple[str, ...]
    text: str
    npc: Archetype
    beat: str
    embodiment: Literal["hidden", "pulled", "pushed", "external"]
    form: str
    significator: dict[str, str]
    readings: dict[str, Reading]
    ordeal: Ordeal
