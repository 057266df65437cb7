"""What npcgen deals, saves and prints."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar

from npcgen.model.npc import Npc
from npcgen.model.plot import Plot

T = TypeVar("T")

FORMAT = 1

# The fields, at any depth, that hold ids of NPCs or plots.
_REFERENCES = frozenset({"to", "npc", "host", "face", "target", "cast", "foes", "parts", "parent", "plot"})
# The fields that hold words for people to read, and so may name someone.
PROSE = frozenset(
    "role look quote manner want secret hook knows notes text task title premise opening history situation rumours "
    "reward goal motive turn won post result place lead fray dilemma aids short_cut success failure "
    "otherwise slots".split()
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    format: int = FORMAT
    npcs: tuple[Npc, ...] = ()
    plots: tuple[Plot, ...] = ()


def mapped(value: T, change: Callable[[str, str], str], key: str = "") -> T:
    """A copy in which each piece of text has been through `change`, with the name of its field."""
    found: Any = value
    if isinstance(value, str):
        found = change(key, value)
    elif isinstance(value, tuple):
        found = tuple(mapped(item, change, key) for item in value)
    elif isinstance(value, dict):
        found = {name: mapped(item, change, key) for name, item in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        found = replace(value, **{it.name: mapped(getattr(value, it.name), change, it.name) for it in fields(value)})
    result: T = found
    return result


def references(entry: Npc | Plot) -> set[str]:
    """The ids that an NPC or a plot refers to."""
    if isinstance(entry, Npc):
        return {*(tie.to for tie in entry.relations), *filter(None, [entry.plot])}
    return set(_texts(entry, _REFERENCES))


def prose_of(entry: Npc | Plot) -> list[str]:
    return [*_texts(entry, PROSE), *(annex.name for annex in getattr(entry, "annexes", ()))]


def lines_of(entry: Npc | Plot) -> list[str]:
    """The ids of the lines that were dealt to it."""
    if isinstance(entry, Plot):
        return list(entry.lines)
    listed = (it.line for items in (entry.hitches, entry.annexes, entry.proficiencies) for it in items)
    return [*entry.lines.values(), *filter(None, listed)]


def _texts(value: Any, keys: frozenset[str], key: str = "") -> Iterator[str]:
    if isinstance(value, str):
        yield from [value] if key in keys else ()
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item, keys, key)
    elif is_dataclass(value):
        for name in value.__dataclass_fields__:
            yield from _texts(getattr(value, name), keys, name)


def entries(document: Document) -> Iterator[Npc | Plot]:
    yield from document.plots
    yield from document.npcs


def document_of(found: Iterable[Npc | Plot]) -> Document:
    everything = list(found)
    npcs = tuple(it for it in everything if isinstance(it, Npc))
    return Document(npcs=npcs, plots=tuple(it for it in everything if isinstance(it, Plot)))


def name_of(entry: Npc | Plot) -> str:
    return entry.name if isinstance(entry, Npc) else entry.title


def with_ids(document: Document, new_ids: Mapping[str, str]) -> Document:
    """The document with some ids changed, wherever they are used."""

    def changed(entry: Any) -> Any:
        relinked = mapped(entry, lambda key, text: new_ids.get(text, text) if key in _REFERENCES else text)
        return replace(relinked, id=new_ids.get(entry.id, entry.id))

    if not new_ids:
        return document
    return Document(npcs=tuple(map(changed, document.npcs)), plots=tuple(map(changed, document.plots)))
