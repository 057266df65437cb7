"""Source files in, checked sections out, or every fault at once."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from npcgen.content.folders import content_files
from npcgen.content.layers import SHARED, TABLE_NAMES, TABLE_SETS, WRITING, Layers
from npcgen.content.lines import NameStyles, Pools
from npcgen.content.plot_pools import plot_pools
from npcgen.content.plot_schema import PLOT_KINDS
from npcgen.content.pools import PoolBuilder
from npcgen.content.schema import KINDS, NameStyle
from npcgen.content.table_checks import conversion_faults, table_faults
from npcgen.content.written import branches, tidied, tidy
from npcgen.errors import NpcgenError
from npcgen.inputs.faults import Fault, unknown, validation_faults
from npcgen.model.rules import Rules
from npcgen.model.table import Table

_FAULTS_SHOWN = 10
_PROSE_TABLES = ("cards", "facets", "families", "phrases", "mapping")


def build_sections(layers: Layers) -> tuple[dict[str, Any], list[Fault]]:
    faults: list[Fault] = []
    return _sections(dict(layers.tree), faults), faults


def sound_sections(sources: Iterable[tuple[Path, bytes]]) -> dict[str, Any]:
    layers = Layers(sources)
    sections, faults = build_sections(layers)
    messages = list(dict.fromkeys([*layers.unreadable, *map(layers.locate, faults)]))
    if messages:
        more = [f"…and {len(messages) - _FAULTS_SHOWN} more. `npcgen check` lists them all."] * (
            len(messages) > _FAULTS_SHOWN
        )
        raise NpcgenError("\n".join(messages[:_FAULTS_SHOWN] + more))
    return sections


def _sections(tree: dict[str, Any], faults: list[Fault]) -> dict[str, Any]:
    writing = tree.pop(WRITING)
    tree |= {name: tidied(tree[name]) for name in _PROSE_TABLES if name in tree}
    sections: dict[str, Any] = {}
    for section, shape in TABLE_SETS.items():
        try:
            sections[section] = shape.model_validate({name: tree[name] for name in shape.model_fields if name in tree})
        except ValidationError as error:
            faults += validation_faults(error, keys=_key_names(shape.model_json_schema()))
            # Our own tables stand in, so that the rest of a pack can still be checked in this pass.
            sections[section] = _built_in(shape)
    rules: Rules = sections["rules"]
    faults += [*table_faults(rules), *conversion_faults(sections["conversion"], rules)]
    for genre, written in writing.items():
        faults += unknown((WRITING, genre), "genre", genre, [*rules.genres, SHARED])
        for kind in written:
            faults += unknown((WRITING, genre, kind), "section", kind, [*KINDS, *PLOT_KINDS, "names", *TABLE_NAMES])
    pools = {genre: PoolBuilder(genre, writing, rules, faults).build() for genre in (SHARED, *rules.genres)}
    plots = {genre: plot_pools(genre, writing.get(genre, {}), sections["plotting"], rules, faults) for genre in pools}
    for genre in rules.genres:
        sections[f"{genre}/plots"] = _joined(plots[SHARED], plots[genre])
        sections[f"{genre}/lines"] = _joined(pools[SHARED], pools[genre])
        sections[f"{genre}/names"] = _names(SHARED, writing, faults) | _names(genre, writing, faults)
    for genre in rules.genres:
        if like := rules.borrowed_genre(genre):
            faults += unknown(("genres", genre, "like"), "genre", like, rules.genres)
            _borrow(sections, genre, like, {"lines": pools[genre], "plots": plots[genre]})
    return sections


def _key_names(schema: dict[str, Any]) -> set[str]:
    return {key for definition in schema.get("$defs", {}).values() for key in definition.get("properties", ())}


def _built_in(shape: type[Table]) -> Table:
    tree = Layers((file, file.read_bytes()) for file in content_files(())).tree
    return shape.model_validate({name: tree[name] for name in shape.model_fields})


def _borrow(sections: dict[str, Any], genre: str, like: str, own: dict[str, Pools]) -> None:
    """Under each key that the genre has not written for, it gets the other's lines."""
    for section, written in own.items():
        ours = sections[f"{genre}/{section}"]
        sections[f"{genre}/{section}"] = (
            ours | sections.get(f"{like}/{section}", {}) | {key: ours[key] for key in written}
        )
    sections[f"{genre}/names"] = sections[f"{genre}/names"] or sections.get(f"{like}/names", {})


def _joined(first: Pools, second: Pools) -> Pools:
    return {key: first.get(key, ()) + second.get(key, ()) for key in first | second}


def _names(genre: str, writing: dict[str, Any], faults: list[Fault]) -> NameStyles:
    path = (WRITING, genre, "names")
    styles = {}
    for style, written in branches(writing.get(genre, {}).get("names", {}), path, faults):
        try:
            styles[style] = {part: tuple(map(tidy, names)) for part, names in NameStyle.model_validate(written)}
        except ValidationError as error:
            faults += validation_faults(error, (*path, style), NameStyle.model_fields)
    return styles
