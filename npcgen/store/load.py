"""Saved documents, read and checked. One faulty NPC does not keep the others out."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError

from npcgen.errors import NpcgenError
from npcgen.inputs.data import parse_json, parse_yaml
from npcgen.inputs.faults import Fault, validation_faults
from npcgen.inputs.positions import LineFinder
from npcgen.model.document import FORMAT, Document
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.model.rules import Rules
from npcgen.store.npc_checks import settled
from npcgen.store.plot_checks import settled_plot

T = TypeVar("T")


class Loaded(NamedTuple):
    document: Document
    faults: list[str]


def load_document(text: str, name: str, rules: Rules) -> Loaded:
    data = _parsed(text, name)
    faults: list[Fault] = []
    npcs = tuple(_entries(data, "npcs", Npc, lambda npc, found: settled(npc, rules, found), faults))
    plots = tuple(_entries(data, "plots", Plot, lambda plot, found: settled_plot(plot, rules, found), faults))
    finder = LineFinder(text)
    return Loaded(
        Document(npcs=npcs, plots=plots), [f"{name}:{finder.find(path)[0]}: {message}" for path, message in faults]
    )


def _parsed(text: str, name: str) -> dict[str, Any]:
    is_json = name.lower().endswith(".json") or text.lstrip().startswith('{"') or text.lstrip().startswith("{\n")
    found = [parse_json(text, name)] if is_json and text.strip() else parse_yaml(text, name)
    if len(found) > 1:
        raise NpcgenError(f"{name} holds {len(found)} YAML documents. Keep one to a file, with no '---' between.")
    data = found[0] if found else None
    if not isinstance(data, dict) or "format" not in data:
        raise NpcgenError(f"{name} is not an npcgen file: it has no 'format' and 'npcs' keys.")
    version = str(data["format"]).removesuffix(".0")
    if not version.isdecimal() or int(version[:9]) < 1:
        raise NpcgenError(f"{name}: 'format' must be {FORMAT}, not '{version[:20]}'.")
    if int(version[:9]) > FORMAT:
        raise NpcgenError(f"{name} is in format {version}, and this npcgen reads format {FORMAT}. Upgrade npcgen.")
    if data.get("audience") == "players":
        raise NpcgenError(f"{name} is a players' copy, which has no numbers. Use the narrator's file.")
    return data


def _entries(
    data: dict[str, Any], key: str, shape: type[T], check: Callable[[T, list[Fault]], T], faults: list[Fault]
) -> Iterator[T]:
    entries = data.get(key) or []
    if not isinstance(entries, list):
        faults.append(Fault((key,), f"'{key}' needs a list, with a dash before each entry."))
        return
    for place, written in enumerate(entries):
        found: list[Fault] = []
        try:
            entry = check(validated(shape, written), found)
        except ValidationError as error:
            found = [Fault(path[1:], message) for path, message in validation_faults(error)]
        if found:
            faults += [Fault((key, place, *path), message) for path, message in found]
        else:
            yield entry


def validated(shape: type[T], written: Any) -> T:
    entry: T = _adapter(shape).validate_python([_without_blanks(written)])[0]  # type: ignore[arg-type]
    return entry


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    # Inside a list, since pydantic takes no settings for a bare dataclass.
    return TypeAdapter(list[shape], config=ConfigDict(coerce_numbers_to_str=True))


def _without_blanks(data: Any) -> Any:
    """A key with nothing after it is as good as absent. A score that a creature lacks is kept."""
    if isinstance(data, dict):
        kept = ((key, value) for key, value in data.items() if value is not None)
        return {key: value if key == "attributes" else _without_blanks(value) for key, value in kept}
    return [_without_blanks(item) for item in data] if isinstance(data, list) else data
