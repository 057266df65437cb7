"""Schemes, Levers and Readings, checked and turned into pools of lines."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from npcgen.content.layers import WRITING
from npcgen.content.lines import ANY, SLOT, Line, Pools
from npcgen.content.plot_schema import HENCHMAN, PEOPLE, PLOT_KINDS, SCHEME_SLOTS, Lever, Scheme
from npcgen.content.written import Path, entries_under, slot_faults, texts_in
from npcgen.inputs.faults import Fault, unknown
from npcgen.model.plot_tables import PlotTables
from npcgen.model.rules import Rules

_EVERYONE = frozenset([ANY])


def plot_pools(genre: str, tree: dict[str, Any], tables: PlotTables, rules: Rules, faults: list[Fault]) -> Pools:
    keys: dict[str, Collection[str]] = {
        "card": rules.cards,
        "facet": rules.facets,
        "side": (*tables.sides, "crew"),
        "link": ("patron", "ally"),
        "completion": tables.completions,
    }
    pools: defaultdict[tuple[str, str], list[Line]] = defaultdict(list)
    for kind, (shape, keyed_by, own_slots) in PLOT_KINDS.items():
        found: Any = entries_under(tree.get(kind, {}), (WRITING, genre, kind), shape, keyed_by, keys[keyed_by], faults)
        for key, name, entry, path in found:
            faults += _faults(entry, path, (*SCHEME_SLOTS, *tables.props, *own_slots), tables, rules)
            text = entry.title if isinstance(entry, Scheme) else entry.text
            line = Line(f"{genre}.{kind}.{key}.{name}", text, _EVERYONE, frozenset(entry.tags), entry=entry)
            pools[kind, f"{key} {entry.form}" if isinstance(entry, Lever) else key].append(line)
    return {key: tuple(pool) for key, pool in pools.items()}


def _faults(entry: Any, path: Path, slots: tuple[str, ...], tables: PlotTables, rules: Rules) -> Iterator[Fault]:
    for place, text in texts_in(entry):
        yield from slot_faults((*path, *place), text, _slots_for(entry, place, slots))
    for tag in entry.tags:
        yield from unknown((*path, "tags"), "theme", tag, rules.themes)
    if isinstance(entry, Lever) and not set(SLOT.findall(entry.text)) & {*SCHEME_SLOTS, *tables.props}:
        yield Fault(
            (*path, "text"), "a Lever must name one of the Scheme's slots, such as {folk}, to be part of the story."
        )
    if isinstance(entry, Scheme):
        yield from _scheme_faults(entry, path, tables, rules)


def _scheme_faults(scheme: Scheme, path: Path, tables: PlotTables, rules: Rules) -> Iterator[Fault]:
    lacking = (part for part in PEOPLE[2:] if not getattr(scheme.people, part).secret)
    yield from (Fault((*path, "people", part), "'secret' is missing.") for part in lacking)
    for part, post in scheme.people:
        for trait in post.traits:
            yield from unknown((*path, "people", part, "traits"), "trait", trait, rules.ruled_out_by)
    for part, what, known in (
        ("props", "prop", tables.props),
        ("phrases", "phrase", tables.phrases),
        ("endings", "Completion", tables.completions),
    ):
        for name in getattr(scheme, part):
            yield from unknown((*path, part, name), what, name, known)


def _slots_for(entry: Any, place: Path, slots: tuple[str, ...]) -> tuple[str, ...]:
    """Parts of a Scheme that are filled before the others, or are shown to players, may use fewer."""
    if not isinstance(entry, Scheme):
        return (*slots, "host") if place == ("hidden",) else slots
    if place[0] in ("title", "nouns", "props") or place[-1] == "role":
        return ()
    left_out = {"opening": (*PEOPLE, HENCHMAN), "lie": ("lie",)}.get(str(place[0]), ())
    return tuple(slot for slot in slots if slot not in left_out)
