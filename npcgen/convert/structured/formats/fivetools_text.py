"""5etools' nested entries and `{@tags}` as plain text."""

import re
from typing import Any

from npcgen.convert.structured.formats.fifth_edition import ABILITIES, recharge
from npcgen.convert.structured.values import Data, as_dict, as_list, joined, signed, text_of

_INNERMOST_TAG = re.compile(r"\{@(\w++) ?([^{}]*+)\}")
_DEEPEST_TAG = 5
_FIXED = {
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actTrigger": "Trigger:",
    "actResponse": "Response:",
}
_SHOWN_PART = {"dice": 1, "damage": 1, "d20": 1, "chance": 1, "scaledice": 2, "scaledamage": 2, "quickref": 4}
_FIRST_PART_ONLY = ("filter", "link", "book", "adventure", "5etools", "footnote", "color", "note")
_PERIODS = {"daily": "day", "rest": "rest", "restLong": "long rest", "weekly": "week", "charges": "charges"}


def untagged(value: Any) -> Any:
    """The same data, with the tags in every string replaced by what they show."""
    if isinstance(value, dict):
        return {key: untagged(item) for key, item in value.items()}
    if isinstance(value, list):
        return [untagged(item) for item in value]
    for _ in range(_DEEPEST_TAG if isinstance(value, str) and "{@" in value else 0):
        value = _INNERMOST_TAG.sub(lambda tag: _shown(tag[1], tag[2].split("|")), value)
    return value


def _shown(tag: str, parts: list[str]) -> str:
    text = parts[0]
    match tag:
        case "atk" | "atkr":
            reach = joined((word for code, word in (("m", "Melee"), ("r", "Ranged")) if code in text), " or ")
            means = "Weapon" if "w" in text else "Spell" if "s" in text else ""
            return joined([reach, means, "Attack Roll:" if tag == "atkr" else "Attack:"], " ")
        case "hit":
            return signed(text)
        case "dc":
            return f"DC {text}"
        case "recharge":
            return f"({recharge(text)})"
        case "actSave":
            return f"{ABILITIES.get(text, text).title()} Saving Throw:"
        case "actSaveFailBy":
            return f"Failure by {text} or More:"
        case "hitYourSpellAttack" | "dcYourSpellSave":
            return text or ("your spell attack modifier" if tag.startswith("hit") else "your spell save DC")
        case "skillCheck" | "savingThrow" | "ability":
            return signed(text.rpartition(" ")[2])
    shown = 0 if tag in _FIRST_PART_ONLY else _SHOWN_PART.get(tag, 2)
    return _FIXED.get(tag) or "".join(parts[shown : shown + 1]) or text.replace("summonSpellLevel", "the spell's level")


def prose(entries: Any) -> str:
    if isinstance(entries, list):
        return joined(map(prose, entries), " ")
    if not isinstance(entries, dict):
        return text_of(entries)
    body = prose([entries.get(key) for key in ("entry", "entries", "items")])
    return joined([text_of(entries.get("name") or entries.get("caption")), body or text_of(entries.get("rows"))], ": ")


def spellcasting_text(block: Data) -> str:
    shown = {key: value for key, value in block.items() if key not in as_list(block.get("hidden"))}
    lists = {"Constant": shown.get("constant"), "At will": shown.get("will"), "Rituals": shown.get("ritual")}
    for key, period in _PERIODS.items():
        for times, spells in as_dict(shown.get(key)).items():
            lists[f"{str(times).rstrip('e')}/{period}{' each' if str(times).endswith('e') else ''}"] = spells
    for key in ("recharge", "legendary"):
        lists |= {f"{key.title()} {number}": spells for number, spells in as_dict(shown.get(key)).items()}
    for level, slots in as_dict(shown.get("spells")).items():
        count = text_of(as_dict(slots).get("slots"))
        label = "Cantrips" if str(level) == "0" else f"Level {level}" + (f" ({count} slots)" if count else "")
        lists[label] = as_dict(slots).get("spells")
    lines = [f"{label}: {joined(map(prose, as_list(spells)))}." for label, spells in lists.items() if spells]
    return joined([prose(block.get("headerEntries")), *lines, prose(block.get("footerEntries"))], " ")
