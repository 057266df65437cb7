"""Tetra-cube's stat block generator, whose `.monster` files hold its form and not the finished numbers."""

import re
from typing import Any

from npcgen.convert.structured.formats.fifth_edition import (
    ABILITIES,
    distances,
    modifier,
    proficiency_bonus,
    saves_text,
)
from npcgen.convert.structured.record import Record, Surroundings
from npcgen.convert.structured.values import Data, dicts_in, joined, noted, text_of, whole

_SECTIONS = {
    "abilities": "",
    "actions": "",
    "bonusActions": "",
    "reactions": "",
    "legendaries": "isLegendary",
    "mythics": "isMythic",
    "lairs": "isLair",
}
_RENAMED = {"legendaries": "legendary actions", "mythics": "mythic actions", "lairs": "lair actions"}
_DAMAGE = {"v": "vulnerabilities", "r": "damage resistances", "i": "damage immunities"}
_HIT_DIE = {"tiny": 4, "small": 6, "medium": 8, "large": 10, "huge": 12, "gargantuan": 20}
# Each armour's class, and the most that Dexterity adds to it.
_ARMOUR = {
    "padded armor": (11, 99),
    "leather armor": (11, 99),
    "studded leather": (12, 99),
    "hide armor": (12, 2),
    "chain shirt": (13, 2),
    "scale mail": (14, 2),
    "breastplate": (14, 2),
    "half plate": (15, 2),
    "ring mail": (14, 0),
    "chain mail": (16, 0),
    "splint": (17, 0),
    "plate": (18, 0),
}
_SHORTHAND = re.compile(r"(?i)\[(STR|DEX|CON|INT|WIS|CHA)? ?(ATK|SAVE|\d{0,3}D\d{1,3})?(?: ?([-+]) ?(\d{1,3}))?\]")


def recognises(data: Data) -> bool:
    return "strPoints" in data


def read(data: Data, surroundings: Surroundings) -> Record:
    proficiency = whole(data.get("customProf"), 2) if data.get("cr") == "*" else proficiency_bonus(data.get("cr"))
    bonuses = {key: modifier(data.get(f"{key}Points")) for key in ABILITIES}
    speeds = {key: data.get(f"{key}Speed") for key in ("burrow", "climb", "fly", "swim")}
    saves = [text_of(save.get("name")) for save in dicts_in(data.get("sthrows"))]
    fields: Data = {key: data.get(key) for key in ("name", "size", "type", "alignment")} | {
        "stats": {key: data.get(f"{key}Points") for key in ABILITIES},
        "subtype": data.get("tag"),
        "cr": data.get("customCr") if data.get("cr") == "*" else data.get("cr"),
        "hp": data.get("hpText") if data.get("customHP") else _hit_points(data, bonuses["con"]),
        "ac": _armour(data, bonuses["dex"]),
        "speed": data.get("speedDesc")
        if data.get("customSpeed")
        else distances({"walk": data.get("speed"), **speeds, "hover": data.get("hover")}),
        "senses": distances(
            {key: whole(data.get(key)) for key in ("blindsight", "darkvision", "tremorsense", "truesight", "telepathy")}
        ),
        "saves": saves_text({key: bonuses.get(key, 0) + proficiency for key in saves}),
        "skills": {
            text_of(it.get("name")): bonuses.get(text_of(it.get("stat")), 0)
            + proficiency * (2 if it.get("note") else 1)
            for it in dicts_in(data.get("skills"))
        },
        "condition immunities": [it.get("name") for it in dicts_in(data.get("conditions"))],
        "languages": [it.get("name") for it in dicts_in(data.get("languages"))],
        "regional effects": data.get("regionals") if data.get("isRegional") else None,
    }
    damage = dicts_in(data.get("damagetypes")) + dicts_in(data.get("specialdamage"))
    fields |= {label: [it.get("name") for it in damage if it.get("type") == code] for code, label in _DAMAGE.items()}
    for key, switch in _SECTIONS.items():
        entries = dicts_in(data.get(key)) if data.get(switch, True) else []
        fields[_RENAMED.get(key, key)] = [
            {"name": it.get("name"), "desc": _expanded(it.get("desc"), data, bonuses, proficiency)} for it in entries
        ]
    return Record(fields, "dnd5e")


def _hit_points(data: Data, bonus: int) -> str:
    dice, sides = whole(data.get("hitDice")), _HIT_DIE.get(text_of(data.get("size")).lower(), 8)
    return _rolled(dice, sides, dice * bonus) if dice else text_of(data.get("hpText"))


def _rolled(dice: int, sides: int, bonus: int) -> str:
    return f"{max(1, dice * (sides + 1) // 2 + bonus)} ({dice}d{sides}{f'{bonus:+}' if bonus else ''})"


def _armour(data: Data, dexterity: int) -> str:
    name, shield = text_of(data.get("armorName")), whole(data.get("shieldBonus"))
    if name == "other":
        return text_of(data.get("otherArmorDesc"))
    base, most = _ARMOUR.get(name, (10, 99))
    natural = whole(data.get("natArmorBonus")) if name == "natural armor" else 0
    total = base + (min(dexterity, most) if most else 0) + natural + shield
    return noted(str(total), joined([name, "shield" if shield else ""]))


def _expanded(text: Any, data: Data, bonuses: dict[str, int], proficiency: int) -> str:
    """`[MON]`, `[STR ATK]`, `[STR 2D6]` and `[WIS SAVE]`, worked out as the generator would."""

    def worked_out(found: re.Match[str]) -> str:
        ability, what = (found[1] or "").lower(), (found[2] or "").upper()
        bonus = bonuses.get(ability, 0) + (int(found[3] + found[4]) if found[3] else 0)
        if what in ("ATK", "SAVE"):
            return f"{bonus + proficiency:+}" if what == "ATK" else str(8 + bonus + proficiency)
        dice, _, sides = what.partition("D")
        return _rolled(int(dice or 1), int(sides), bonus) if what else f"{bonus:+}" if ability else found[0]

    name = (text_of(data.get("shortName")) or text_of(data.get("name")).lower())[:80]
    named = text_of(text).replace("[MON]", name).replace("[MONS]", text_of(data.get("pluralName"))[:80] or f"{name}s")
    return _SHORTHAND.sub(worked_out, named)
