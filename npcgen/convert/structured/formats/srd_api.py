"""The 5e SRD API (dnd5eapi.co), for the rules of 2014 and of 2024."""

from npcgen.convert.structured.formats.fifth_edition import distances, recharge, saves_text
from npcgen.convert.structured.record import Record, Surroundings
from npcgen.convert.structured.values import Data, as_list, at, dicts_in, joined, noted, text_of, without

_SECTIONS = ("special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions")


def recognises(data: Data) -> bool:
    return "index" in data and "hit_points" in data and ("proficiencies" in data or "challenge_rating" in data)


def read(data: Data, surroundings: Surroundings) -> Record:
    fields = without(data, "proficiencies", "hit_dice" if "hit_points_roll" in data else "")
    fields |= {
        section: [_entry(entry) for entry in dicts_in(data[section])] for section in _SECTIONS if section in data
    }
    fields |= {key: distances(data[key]) for key in ("speed", "senses") if key in data}
    fields["armor_class"] = joined(map(_armour, as_list(data.get("armor_class"))))
    bonuses = {text_of(at(it, "proficiency.name")): it.get("value") for it in dicts_in(data.get("proficiencies"))}
    fields["saves"] = saves_text(_starting(bonuses, "Saving Throw: ")) or data.get("saves")
    fields["skills"] = _starting(bonuses, "Skill: ") or data.get("skills")
    return Record(fields, "dnd5e")


def _starting(bonuses: Data, start: str) -> Data:
    return {name.removeprefix(start): bonus for name, bonus in bonuses.items() if name.startswith(start)}


def _armour(armour: object) -> str:
    if not isinstance(armour, dict):
        return text_of(armour)
    source = text_of(list(without(armour, "type", "value").values()))
    return noted(text_of(armour.get("value")), source or ("natural armor" if armour.get("type") == "natural" else ""))


def _entry(entry: Data) -> Data:
    name, text = text_of(entry.get("name")), entry.get("desc")
    if isinstance(text, str) and text.rstrip().endswith(":"):  # 2024 leaves the spells out of the text
        spells = dicts_in(at(entry, "spellcasting.spells"))
        text += " " + joined(noted(text_of(spell.get("name")), _usage(spell)) for spell in spells)
    return {"name": name if "(" in name else noted(name, _usage(entry)), "desc": text}


def _usage(entry: Data) -> str:
    match text_of(at(entry, "usage.type")):
        case "per day":
            return f"{text_of(at(entry, 'usage.times'))}/Day"
        case "recharge on roll":
            return recharge(at(entry, "usage.min_value"))
        case "recharge after rest":
            return "Recharges after a Rest"
        case other:
            return other
