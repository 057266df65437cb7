"""Foundry's Symbaroum system."""

from npcgen.convert.creature import Feature
from npcgen.convert.structured.entries import RANKS
from npcgen.convert.structured.formats.foundry_text import Item, described, enriched, items_of, system_of
from npcgen.convert.structured.record import Record
from npcgen.convert.structured.values import Data, as_dict, at, joined, noted, text_of, whole
from npcgen.words import stopped

_LEVELS = {"novice": "I", "adept": "II", "master": "III"}


def read(actor: Data) -> Record:
    system, items = system_of(actor), items_of(actor)
    corruption = whole(at(system, "health.corruption.permanent"))
    armour = [item for item in items if item.type == "armor"]
    fields: Data = {
        "name": actor["name"],
        "attributes": {key: {"value": at(it, "value")} for key, it in as_dict(system.get("attributes")).items()},
        **{key: enriched(value) or value for key, value in as_dict(system.get("bio")).items()},
        "toughness": whole(at(system, "health.toughness.max")) or whole(at(system, "health.toughness.value")) or None,
        "pain threshold": whole(at(system, "health.toughness.threshold")) or None,
        "armour": [noted(item.name, _dice(item, "Protection")) for item in armour],
        "abilities": [found for item in items if (found := _feature(item))],
        "weaknesses": [item.name for item in items if item.type == "burden"]
        + [f"Permanent corruption {corruption}"] * (corruption > 0),
        "gear": [item.name for item in items if item.type in ("equipment", "artifact")],
        "money": joined(f"{text_of(sum_)} {coin}" for coin, sum_ in as_dict(system.get("money")).items() if sum_),
        "experience": whole(at(system, "experience.total")) or None,
        "notes": enriched(system.get("notes")),
    }
    return Record(fields, "symbaroum")


def _dice(item: Item, what: str) -> str:
    return joined((text_of(item.system.get(f"{part}{what}") or None).lstrip("+") for part in ("base", "bonus")), "+")


def _feature(item: Item) -> Feature | None:
    if item.type == "weapon":
        return Feature(item.name, "attack", described(item), _dice(item, "Damage"))
    if item.type in ("ritual", "boon"):
        return Feature(item.name, "power" if item.type == "ritual" else "trait", described(item))
    if item.type not in ("ability", "trait", "mysticalPower"):
        return None
    levels = [level for level in _LEVELS if at(item.system, f"{level}.isActive") not in (None, False, "", "false")]
    text = joined((stopped(enriched(at(item.system, f"{level}.description"))) for level in levels), " ") or described(
        item
    )
    if not levels or item.system.get("marker"):
        return Feature(item.name, "trait", text)
    return Feature(item.name, RANKS[levels[-1]], text, rank=_LEVELS[levels[-1]] if item.type == "trait" else levels[-1])
