"""Foundry VTT's actors. Each game system has a layout of its own under `system`, once called `data`."""

from npcgen.convert.structured.formats import foundry_dnd5e, foundry_pf2e, foundry_symbaroum
from npcgen.convert.structured.formats.foundry_text import Item, described, items_of, system_of
from npcgen.convert.structured.record import Record, Surroundings
from npcgen.convert.structured.values import Data, as_dict, at, first, text_of, whole, without

_NOT_CREATURES = ("vehicle", "group", "encounter", "hazard", "loot", "party", "container", "army", "trap")
_SECTIONS = {
    **dict.fromkeys(("weapon", "attack"), "attacks"),
    **dict.fromkeys(("spell", "power"), "powers"),
    **dict.fromkeys(("feat", "edge", "ability", "talent", "trait"), "traits"),
}


def recognises(data: Data) -> bool:
    if "Actor" in data and at(data, "Actor.types"):  # a system's template.json, which gives every default score
        return True
    if "type" not in data or "name" not in data or not system_of(data):
        return False
    return "items" in data or "prototypeToken" in data or "token" in data


def read(data: Data, surroundings: Surroundings) -> Record | None:
    system = system_of(data)
    if "Actor" in data or data["type"] in _NOT_CREATURES:
        return None
    if at(system, "attributes.accurate") is not None:
        return foundry_symbaroum.read(data)
    if at(system, "details.level.value") is not None and (
        at(system, "saves.fortitude") or at(system, "abilities.str.value") is None
    ):
        return foundry_pf2e.read(data)
    if (
        "str" in as_dict(system.get("abilities"))
        and "wis" in system["abilities"]
        and at(system, "attributes.bab") is None
    ):
        return foundry_dnd5e.read(data)
    return _any_system(data)


def _any_system(actor: Data) -> Record:
    """Its scores are left to the general search, and its items are sorted by the names that systems give them."""
    system = system_of(actor)
    fields: Data = {"name": actor["name"], "system": without(system, "skills")}
    if (rating := at(system, "details.cr")) is not None:
        fields["cr"] = first(rating, ("total", "base")) if isinstance(rating, dict) else rating
    for item in items_of(actor):
        if item.type == "skill":
            fields.setdefault("skills", {})[item.name] = _skill_value(item)
        elif item.type in _SECTIONS:
            entry = {"name": item.name, "desc": described(item), "damage": item.system.get("damage")}
            fields.setdefault(_SECTIONS[item.type], []).append(entry)
        else:
            fields.setdefault("hindrances" if item.type == "hindrance" else "gear", []).append(item.name)
    if at(system, "attributes.bab") is None:
        return Record(fields)
    return Record(fields, "dnd35" if "D35E" in str(actor.get("_stats")) + str(actor.get("flags")) else "pf1e")


def _skill_value(item: Item) -> str | bool:
    if sides := whole(at(item.system, "die.sides")):
        return f"d{sides}"
    return text_of(first(item.system, ("value", "total", "base"))) or True
