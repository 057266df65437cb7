"""Sets any key of an NPC or plot by its path, such as `hitches.2.text`, and checks the result as loading would."""

from typing import Any, TypeVar

from pydantic import ValidationError

from npcgen.errors import OptionError, choose
from npcgen.inputs.faults import Fault, validation_faults
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.model.rules import Rules
from npcgen.store.dump import to_data
from npcgen.store.load import validated
from npcgen.store.npc_checks import settled
from npcgen.store.plot_checks import settled_plot
from npcgen.words import fold, printable

E = TypeVar("E", bound=Npc | Plot)

_WORKED_OUT = {
    "dice": "boon",
    "draw": "boon",
    "play": "boon",
    "tier": "bane",
    "geometry": "name",
    "total": "Facets' Boons",
}


def with_value(entry: E, path: str, text: str, rules: Rules) -> E:
    data = to_data(entry)
    steps = path.split(".")
    if steps == ["id"]:
        raise OptionError("An id never changes, since other files refer to it. Set the name instead.")
    if steps[-1] in _WORKED_OUT:
        raise OptionError(f"'{steps[-1]}' is worked out from the {_WORKED_OUT[steps[-1]]}. Set that instead.")
    parent, key = _located(data, path)
    text = printable(text.replace("\r\n", "\n"))
    parent[key] = [it.strip() for it in text.split(",") if it.strip()] if isinstance(parent[key], list) else text
    faults: list[Fault] = []
    try:
        changed: Any = validated(type(entry), data)
        changed = settled(changed, rules, faults) if isinstance(changed, Npc) else settled_plot(changed, rules, faults)
    except ValidationError as error:
        faults = validation_faults(error)
    if faults:
        raise OptionError(f"Cannot set {path}: {faults[0].message}")
    result: E = changed
    return result


def value_at(entry: Npc | Plot, path: str) -> str:
    parent, key = _located(to_data(entry), path)
    return str(parent[key])


def _located(data: dict[str, Any], path: str) -> tuple[Any, Any]:
    """What holds the value, and its key there. The lines of a portrayal need no `portrayal.` before them."""
    *steps, last = path.split(".")
    if _key(data, (*steps, last)[0], path) not in data:
        steps.insert(0, "portrayal")
    parent: Any = data
    for step in steps:
        parent = parent[_key(parent, step, path)]
    return parent, _key(parent, last, path)


def _key(parent: Any, step: str, path: str) -> Any:
    """An item of a list goes by its number, from 1, or by its id or name."""
    if isinstance(parent, dict):
        return choose("A key", step, [*parent, *parent.get("portrayal", ())])
    if isinstance(parent, list):
        for place, item in enumerate(parent):
            names = [item.get(key) for key in ("id", "name", "facet", "side")] if isinstance(item, dict) else []
            if fold(step) in (str(place + 1), *(fold(name) for name in names if name)):
                return place
        raise OptionError(
            f"Cannot set {path}: there is no '{step}' in that list, which counts from 1 to {len(parent)}."
        )
    raise OptionError(f"Cannot set {path}: there is nothing under the key before '{step}'.")
