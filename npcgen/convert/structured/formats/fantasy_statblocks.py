"""Obsidian's Fantasy Statblocks plugin, in its layouts for D&D 5e and both editions of Pathfinder."""

import re

from npcgen.convert.creature import Feature
from npcgen.convert.features import feature
from npcgen.convert.structured.formats.fifth_edition import saves_text
from npcgen.convert.structured.record import Record
from npcgen.convert.structured.values import Data, as_list, bare, dicts_in, joined, split_list, text_of, without
from npcgen.words import capital

_DISPLAY = (
    *("layout", "statblock", "columns", "forcecolumns", "columnWidth", "columnHeight", "dice", "render"),
    *("bestiary", "cssclass", "cssclasses", "noteType", "aliases", "statblock-link"),
)
_GLYPHS = {
    "⬻": "(one action)",
    "⬺": "(two actions)",
    "⬽": "(three actions)",
    "⬲": "(reaction)",
    "⭓": "(free action)",
}
_ACTION_CODE = re.compile(r"`pf2: ?(\w)`")
_GLYPH_BY_CODE = dict(zip("123r0", _GLYPHS, strict=True))
_DICE_BUTTON = re.compile(r" \(1d20 ?[-+] ?\d+\)|(?<=\d) \(\d+d\d+(?: ?[-+] ?\d+)?\)")
_STRIKE = re.compile(r"(?:\([a-z ]+\) )?([^+]{1,60}?) ([-+]\d.*)")


def read(data: Data, in_fence: bool = True) -> Record:
    """Front matter that does not ask for a stat block may be for any game."""
    layout, words = bare(text_of(data.get("layout"))), set(map(bare, data))
    fields = without(data, *_DISPLAY)
    if "abilitymods" in words or re.search("pathfinder2|pf2", layout):
        return Record(_second_edition(fields), "pf2e")
    if "pf1estats" in words or re.search("pathfinder|pf1", layout):
        return Record(_first_edition(fields), "pf1e")
    if saves := dicts_in(data.get("saves")):
        fields["saves"] = text_of(saves) if "name" in saves[0] else joined(map(saves_text, saves))
    is_fifth = in_fence and isinstance(data.get("stats"), list) and ("5e" in layout or not layout)
    return Record(fields, "dnd5e" if is_fifth and words.isdisjoint(("system", "game")) else "")


def _first_edition(fields: Data) -> Data:
    return fields | {
        "gear": joined(text_of(it.get("desc")) for it in dicts_in(fields.get("gear"))) or fields.get("gear")
    }


def _second_edition(data: Data) -> Data:
    tags = [key for key in data if re.fullmatch(r"traits?(_\d+)?", str(key)) and not dicts_in(data[key])]
    rarities = [key for key in data if str(key).startswith("rare_")]
    abilities = [it for place in ("top", "mid", "bot") for it in dicts_in(data.get(f"abilities_{place}"))]
    fields = without(
        data, *tags, *rarities, "abilities_top", "abilities_mid", "abilities_bot", "health", "armorclass", "modifier"
    )
    fields |= {
        "type": joined(text_of(data[key]).lower() for key in tags) or data.get("type"),
        "rarity": [data[key] for key in rarities] or data.get("rarity"),
        "perception": _lines(data.get("perception")).removeprefix("Perception ") or data.get("modifier"),
        "languages": _clean(data.get("languages")),
        "items": joined(_clean(it.get("desc")) for it in abilities if it.get("name") == "Items") or data.get("items"),
        "abilities": [_entry(it) for it in abilities if it.get("name") != "Items"],
        "attacks": [_strike(it) for it in dicts_in(data.get("attacks"))],
        "powers": [_entry(it) for it in dicts_in(data.get("spellcasting"))],
        "spellcasting": None,
    }
    armour, _, saves = _lines(data.get("armorclass")).partition("; ")
    fields |= {"ac": data.get("ac") or armour, "saves": saves or data.get("saves")}
    return fields | _health(_lines(data.get("health")))


def _health(text: str) -> Data:
    points, *rest = re.split(r"\b(Immunities|Weaknesses|Resistances)\b:?", text)
    parts = {label.lower(): found.strip(" ;,") for label, found in zip(rest[::2], rest[1::2], strict=True)}
    weaknesses = [f"Weakness to {part}" for part in split_list(parts.pop("weaknesses", ""))]
    return parts | ({"hp": points.strip(" ;,")} if points else {}) | ({"weaknesses": weaknesses} if weaknesses else {})


def _clean(value: object) -> str:
    if isinstance(value, str):
        value = _ACTION_CODE.sub(lambda found: _GLYPH_BY_CODE.get(found[1], ""), value)
    return _DICE_BUTTON.sub("", text_of(value)).translate(str.maketrans(_GLYPHS)).strip(" ;")


def _lines(value: object) -> str:
    return joined((_clean(it.get("desc") if isinstance(it, dict) else it) for it in as_list(value)), "; ")


def _entry(entry: Data) -> Data:
    name, bracket, cost = _clean(entry.get("name")).partition(" (")
    return {"name": name, "desc": joined([(bracket + cost).strip(), _clean(entry.get("desc"))], " ")}


def _strike(entry: Data) -> Feature:
    """The weapon is named in the text, under a heading of Melee or Ranged, or else after that heading."""
    name, text = _clean(entry.get("name")), _clean(entry.get("desc"))
    if heading := re.fullmatch(r"(Melee|Ranged)(?: \([a-z ]+\))? ?(.*)", name):
        strike = _STRIKE.fullmatch(joined([heading[2], text], " "))
        name, text = (strike[1], f"{heading[1]} {strike[2]}") if strike else (heading[2] or name, text)
    return feature(capital(name or "Strike"), text, "Attacks")
