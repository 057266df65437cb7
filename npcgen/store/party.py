"""The party file: a few lines of YAML about the heroes."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from npcgen.content.schema import OneOrMore
from npcgen.errors import NpcgenError
from npcgen.inputs.data import parse_yaml
from npcgen.inputs.faults import Fault, validation_faults
from npcgen.inputs.positions import LineFinder
from npcgen.inputs.text import read_text
from npcgen.model.party import Hero
from npcgen.model.rules import Rules
from npcgen.model.table import Table
from npcgen.store.npc_checks import Speller
from npcgen.words import one_line


class WrittenHero(Table):
    name: str
    persona: str | None = None
    core: str | None = None
    boons: dict[str, int] | None = None
    hitches: Any = None


class _Hitches(Table):
    hitches: OneOrMore


def load_party(path: Path, rules: Rules) -> tuple[Hero, ...]:
    text = read_text(path)
    data, *_ = parse_yaml(text, str(path)) or [None]
    under = [key for key in ("party", "heroes") if isinstance(data, dict) and key in data][:1]
    return party_from(data[under[0]] if under else data, tuple(under), text, str(path), rules)


def party_from(data: Any, under: tuple[str, ...], text: str, name: str, rules: Rules) -> tuple[Hero, ...]:
    """`data` was found at the keys `under` in `text`, which errors point into."""
    if not isinstance(data, list) or not data:
        raise NpcgenError(f"{name}:1: a party is a list of heroes, each like: - {{name: Wren, boons: {{Key: 17}}}}")
    faults: list[Fault] = []
    heroes = []
    for place, written in enumerate(data):
        try:
            hero = WrittenHero.model_validate({"name": written} if isinstance(written, str) else written)
            heroes.append(_hero(hero, (*under, place), rules, faults))
        except ValidationError as error:
            faults += validation_faults(error, (*under, place), WrittenHero.model_fields)
    if faults:
        finder = LineFinder(text)
        raise NpcgenError("\n".join(f"{name}:{finder.find(path)[0]}: {message}" for path, message in faults))
    return tuple(heroes)


def _hero(written: WrittenHero, path: tuple[str | int, ...], rules: Rules, faults: list[Fault]) -> Hero:
    spell = Speller(rules, faults)
    meanings = _facets_by_name(rules)
    named = {
        spell.one_of((*path, "boons", typed), "Facet or Stat", typed, meanings): spell.number(
            (*path, "boons", typed), boon
        )
        for typed, boon in (written.boons or {}).items()
    }
    # A Facet's own Boon beats its Stat's.
    boons = {facet: named[it] for it in sorted(named, key=lambda it: -len(meanings[it])) for facet in meanings[it]}
    count, facets = written.hitches, ()
    if count is not None and not isinstance(count, int):
        facets = spell.facets((*path, "hitches"), _Hitches(hitches=written.hitches).hitches)  # type: ignore[assignment]
        count = len(facets)
    elif count is not None and not 0 <= count <= len(rules.facets):
        faults.append(Fault((*path, "hitches"), f"'hitches' must be from 0 to {len(rules.facets)}, not {count}."))
    persona = written.persona and spell.facet((*path, "persona"), written.persona)
    core = written.core and spell.facet((*path, "core"), written.core)
    return Hero(one_line(written.name), persona, core, boons, facets, count)


def _facets_by_name(rules: Rules) -> dict[str, tuple[str, ...]]:
    """Each Facet, and each Stat under each of its names."""
    found: dict[str, tuple[str, ...]] = {facet: (facet,) for facet in rules.facets}
    for stats in rules.groupings.values():
        for stat, facets in stats.items():
            found |= {name.strip(") "): facets for name in stat.split("(")}
    return found
