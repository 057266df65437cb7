"""Foundry's Pathfinder 2e system."""

from typing import Any

from npcgen.convert.creature import Feature
from npcgen.convert.structured.formats.foundry_text import Item, described, enriched, items_of, system_of
from npcgen.convert.structured.record import Record, Unreadable
from npcgen.convert.structured.values import (
    Data,
    as_dict,
    as_list,
    at,
    dicts_in,
    first,
    joined,
    noted,
    signed,
    text_of,
    whole,
)
from npcgen.words import capital

_NOT_GEAR = ("melee", "action", "feat", "spell", "spellcastingEntry", "lore", "effect", "condition")


def read(actor: Data) -> Record:
    system, items = system_of(actor), items_of(actor)
    if not as_dict(system.get("abilities")):
        raise Unreadable("Foundry works its attributes out and does not save them. Paste its stat block as text.")
    attributes = as_dict(system.get("attributes"))
    skills = {str(name): _bonus(skill) for name, skill in as_dict(system.get("skills")).items()}
    fields: Data = {
        "name": actor["name"],
        "ability mods": {key: at(it, "mod") for key, it in as_dict(system["abilities"]).items()},
        "level": at(system, "details.level.value"),
        "size": at(system, "traits.size.value"),
        "type": at(system, "traits.value") or at(system, "traits.traits.value"),
        "rarity": at(system, "traits.rarity"),
        "hp": noted(text_of(at(attributes, "hp.max")), text_of(at(attributes, "hp.details"))),
        "ac": noted(text_of(at(attributes, "ac.value")), text_of(at(attributes, "ac.details"))),
        "saves": joined(f"{capital(str(name))} {_bonus(it)}" for name, it in as_dict(system.get("saves")).items()),
        "perception": _bonus(system.get("perception") or attributes.get("perception")),
        "senses": _typed(at(system, "perception.senses")) or at(system, "traits.senses.value"),
        "speed": [
            f"{text_of(speed)} feet"
            for speed in (at(attributes, "speed.value"), *_typed(at(attributes, "speed.otherSpeeds")))
            if speed
        ],
        "languages": [
            capital(text_of(it))
            for it in as_list(at(system, "details.languages.value") or at(system, "traits.languages.value"))
        ],
        "immunities": _typed(attributes.get("immunities")),
        "resistances": _typed(attributes.get("resistances")),
        "weaknesses": [f"Weakness to {it}" for it in _typed(attributes.get("weaknesses"))],
        "skills": skills | {item.name: _bonus(item.system.get("mod")) for item in items if item.type == "lore"},
        "attacks": [_strike(item) for item in items if item.type == "melee"],
        "abilities": [_ability(item) for item in items if item.type in ("action", "feat")],
        "powers": _spells(items),
        "gear": [item.name for item in items if item.type not in _NOT_GEAR],
        "summary": at(system, "details.blurb"),
        "description": enriched(at(system, "details.publicNotes")),
        "notes": enriched(at(system, "details.privateNotes")),
        "source": at(system, "details.publication.title"),
    }
    return Record(fields, "pf2e")


def _bonus(value: Any) -> str:
    return signed(first(as_dict(value), ("base", "mod", "value")))


def _typed(entries: Any) -> list[str]:
    return [
        joined([text_of(it.get("type")).replace("-", " "), text_of(it.get("value") or it.get("range"))], " ")
        for it in dicts_in(entries)
    ]


def _strike(item: Item) -> Feature:
    rolls = dicts_in(list(as_dict(item.system.get("damageRolls")).values()))
    damage = [joined([text_of(it.get("damage")), text_of(it.get("damageType"))], " ") for it in rolls]
    effects = [text_of(it).replace("-", " ") for it in as_list(at(item.system, "attackEffects.value"))]
    to_hit = noted(_bonus(item.system.get("bonus")), text_of(at(item.system, "traits.value")))
    text = joined([to_hit, f"Damage {joined(damage + effects, ' plus ')}" if damage else "", described(item)], "; ")
    return Feature(item.name, "attack", text, damage[0] if damage else "")


def _ability(item: Item) -> Data:
    return {"name": item.name, "desc": described(item)}


def _spells(items: list[Item]) -> list[Feature]:
    by_list: dict[str, list[str]] = {}
    for item in items:
        if item.type == "spell":
            by_list.setdefault(str(at(item.system, "location.value")), []).append(item.name)
    powers = []
    for entry in (item for item in items if item.type == "spellcastingEntry"):
        dc = whole(at(entry.system, "spelldc.dc"))
        powers.append(
            Feature(entry.name, "power", joined([f"DC {dc}" if dc else "", joined(by_list.pop(entry.id, []))], "; "))
        )
    rest = [name for names in by_list.values() for name in names]
    return powers + [Feature("Spells", "power", joined(rest))] * bool(rest)
