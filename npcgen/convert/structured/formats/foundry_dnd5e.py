"""Foundry's D&D 5e system, from version 1 to the present."""

import re
from typing import Any

from npcgen.convert.structured.building import size_word
from npcgen.convert.structured.formats.fifth_edition import SKILLS, distances, modifier, proficiency_bonus, saves_text
from npcgen.convert.structured.formats.foundry_dnd5e_items import Actor, feature_of
from npcgen.convert.structured.formats.foundry_text import Item, enriched, items_of, system_of
from npcgen.convert.structured.record import Record
from npcgen.convert.structured.values import (
    Data,
    as_dict,
    as_list,
    at,
    joined,
    noted,
    number_of,
    text_of,
    whole,
    without,
)
from npcgen.words import capital

_DEFENCES = {
    "dv": "vulnerabilities",
    "dr": "damage resistances",
    "di": "damage immunities",
    "ci": "condition immunities",
}
_NOT_GEAR = ("feat", "weapon", "spell", "class", "subclass", "race", "background")
_MOST_DEXTERITY = {"light": 99, "medium": 2, "heavy": 0}


def read(document: Data) -> Record:
    system, items = system_of(document), items_of(document)
    abilities, details, attributes = (as_dict(system.get(key)) for key in ("abilities", "details", "attributes"))
    classes = [item for item in items if item.type == "class"]
    level = sum(whole(item.system.get("levels")) for item in classes)
    actor = Actor(
        name=text_of(document["name"])[:80],
        system=system,
        bonuses={str(key): modifier(at(it, "value")) for key, it in abilities.items()},
        proficiency=proficiency_bonus(level or details.get("cr")),
        item_names={item.id: item.name[:80] for item in items},
    )
    senses = as_dict(attributes.get("senses"))
    fields: Data = {
        "name": document["name"],
        "scores": {key: at(it, "value") for key, it in abilities.items()},
        "size": at(system, "traits.size"),
        "type": _kind(details.get("type")) or _names(items, "race") or details.get("race"),
        "class": _names(items, "class"),
        "level": level or None,
        "background": _names(items, "background"),
        **{key: details.get(key) for key in ("cr", "alignment", "appearance", "ideal", "bond", "environment")},
        "flaws": [details.get("flaw")],
        "hp": noted(
            text_of(at(attributes, "hp.max") or at(attributes, "hp.value")), text_of(at(attributes, "hp.formula"))
        ),
        "ac": _armour(as_dict(attributes.get("ac")), items, actor.bonuses.get("dex", 0)),
        "speed": distances(attributes.get("movement")) or at(attributes, "speed.value"),
        "senses": distances(without(senses, "ranges") | as_dict(senses.get("ranges"))) or at(system, "traits.senses"),
        "saves": saves_text(
            {key: actor.bonuses[str(key)] + actor.proficiency for key, it in abilities.items() if at(it, "proficient")}
        ),
        "skills": _skills(as_dict(system.get("skills")), actor),
        "languages": [capital(name) for name in _chosen(at(system, "traits.languages"))],
        **{label: _chosen(at(system, f"traits.{key}")) for key, label in _DEFENCES.items()},
        "features": [found for item in items if (found := feature_of(item, actor))],
        "spells": _names(items, "spell"),
        "gear": [item.name for item in items if item.type not in _NOT_GEAR],
        "description": _biography(at(details, "biography.value")),
    }
    return Record(fields, "dnd5e")


def _names(items: list[Item], sort: str) -> str:
    return joined(item.name for item in items if item.type == sort)


def _chosen(trait: Any) -> list[str]:
    return [
        text
        for it in (*as_list(at(trait, "value")), at(trait, "custom"))
        if (text := text_of(it)) not in ("", "custom")
    ]


def _kind(kind: Any) -> str:
    if not isinstance(kind, dict):
        return text_of(kind)
    name = text_of(kind.get("custom")) or text_of(kind.get("value"))
    if kind.get("swarm"):
        name = f"swarm of {size_word(kind['swarm'])} {name}{'' if name == 'undead' else 's'}"
    return noted(name, text_of(kind.get("subtype")))


def _skills(skills: Data, actor: Actor) -> Data:
    """Foundry stores how many times the proficiency bonus counts, and not the total."""
    totals = {}
    for code, skill in skills.items():
        name, ability = SKILLS.get(code, (code, ""))
        if times := number_of(at(skill, "value")):
            base = actor.bonuses.get(text_of(at(skill, "ability")) or ability, 0)
            totals[name] = base + int(times * actor.proficiency) + whole(at(skill, "bonuses.check"))
    return totals


def _armour(armour: Data, items: list[Item], dexterity: int) -> str:
    method, stated = armour.get("calc"), whole(armour.get("flat") or armour.get("value"))
    if stated and method in ("flat", "custom", None):
        return str(stated)
    total, shield = (
        (stated if method == "natural" and stated else (13 if method in ("mage", "draconic") else 10) + dexterity),
        0,
    )
    worn = ["natural armor"] if method == "natural" else []
    for item in items:
        sort = text_of(at(item.system, "type.value") or at(item.system, "armor.type"))
        value = whole(at(item.system, "armor.value"))
        if item.type == "equipment" and item.system.get("equipped") and value and sort in (*_MOST_DEXTERITY, "shield"):
            worn.append(item.name.lower())
            value += whole(at(item.system, "armor.magicalBonus"))
            if sort == "shield":
                shield = value
            elif method != "natural":
                most = whole(at(item.system, "armor.dex"), _MOST_DEXTERITY[sort])
                total = value + (0 if sort == "heavy" else min(dexterity, most))
    return noted(str(total + shield), joined(worn))


def _biography(html: Any) -> str:
    """Some are only headings over pages embedded from elsewhere, and credits for the token."""
    if not isinstance(html, str):
        return ""
    return enriched(
        re.sub(r"<h\d>[^<]*</h\d>(?=<p>@Embed)|<em>Token artwork by[^<]*(?:<a [^<]*</a>[^<]*)?</em>", "", html)
    )
