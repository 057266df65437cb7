"""What the formats for D&D 5e share."""

from typing import Any

from npcgen.convert.structured.values import Data, as_dict, joined, number_of, signed, text_of, whole

ABILITIES = {
    "str": "strength",
    "dex": "dexterity",
    "con": "constitution",
    "int": "intelligence",
    "wis": "wisdom",
    "cha": "charisma",
}
SKILLS = {
    "acr": ("Acrobatics", "dex"),
    "ani": ("Animal Handling", "wis"),
    "arc": ("Arcana", "int"),
    "ath": ("Athletics", "str"),
    "dec": ("Deception", "cha"),
    "his": ("History", "int"),
    "ins": ("Insight", "wis"),
    "inv": ("Investigation", "int"),
    "itm": ("Intimidation", "cha"),
    "med": ("Medicine", "wis"),
    "nat": ("Nature", "int"),
    "per": ("Persuasion", "cha"),
    "prc": ("Perception", "wis"),
    "prf": ("Performance", "cha"),
    "rel": ("Religion", "int"),
    "slt": ("Sleight of Hand", "dex"),
    "ste": ("Stealth", "dex"),
    "sur": ("Survival", "wis"),
}


def modifier(score: Any) -> int:
    return (whole(score, 10) - 10) // 2


def proficiency_bonus(rating: Any) -> int:
    return 2 + max(0, whole(rating) - 1) // 4


def saves_text(bonuses: Data) -> str:
    return joined(f"{str(key)[:3].title()} {signed(bonus)}" for key, bonus in bonuses.items() if text_of(bonus))


def distances(ranges: Any) -> str:
    """Speeds or senses: `30 ft., fly 60 ft., hover`."""
    if not isinstance(ranges, dict):
        return text_of(ranges)
    unit = text_of(ranges.get("units") or ranges.get("unit")).replace("feet", "ft") or "ft"
    parts = []
    for key, value in sorted(ranges.items(), key=lambda pair: pair[0] != "walk"):
        far, condition = (value.get("number"), value.get("condition")) if as_dict(value) else (value, None)
        if key not in ("unit", "units", "canHover") and far and text_of(far):
            name = "" if key in ("walk", "special", "notes") else str(key).replace("_", " ")
            measured = f"{whole(far)} {unit}." if number_of(far) and "passive" not in name else text_of(far)
            parts.append(name if far is True else joined([name, measured, text_of(condition)], " "))
    return joined(parts)


def recharge(lowest: Any) -> str:
    return "Recharge 6" if whole(lowest, 6) == 6 else f"Recharge {whole(lowest)}-6"
