"""Whether an entry in a stat block is an attack, a trait or a power, and what damage it does."""

import re
from typing import Literal

from npcgen.convert.creature import Feature

_POWER_SECTION = re.compile(r"legendary|mythic|lair|villain|spell|power|magic|psionic|ritual")
_ATTACK_SECTION = re.compile(r"melee|ranged|weapon|strike|(?<!special )attack")
_POWER_NAME = re.compile(
    r"spellcasting|\bspells\b|spell-like|psionics|recharge|legendary|breath weapon|\bbreathe?\b|\d ?/ ?day|\(sp\)"
)
_NOT_A_POWER = re.compile(r"\bholds? breath")
_RECHARGES = re.compile(r"again for \d+d\d+ rounds|once every \d+d\d+ rounds")
_ATTACK_TEXT = re.compile(r"(?:melee|ranged)(?: weapon| spell)? attack(?: roll)?:|attack roll:|\d to hit\b")
_DICE = r"\d{0,3}[dD]\d{1,3}(?: ?[-+] ?(?:\d{0,3}[dD])?\d{1,3}\b){0,3}"
_DAMAGE_TYPES = (
    "acid|bludgeoning|cold|electricity|fire|force|lightning|mental|necrotic|negative|piercing|poison|positive|"
    "psychic|radiant|slashing|sonic|spirit|thunder|vitality|void"
)
_DAMAGE = (
    re.compile(rf"\b({_DICE})\)? ((?:{_DAMAGE_TYPES})\b|(?=damage|points of))", re.I),
    re.compile(rf"\bhit:? (\d{{1,3}}) ({_DAMAGE_TYPES}) damage", re.I),
    re.compile(rf"\bdamage:? ({_DICE})()", re.I),
)
_BARE_DICE = re.compile(rf"\b((?:Str ?\+ ?)?{_DICE})")


def feature(name: str, text: str, section: str = "") -> Feature:
    """`name` and `text` are plain already. `section` is the heading or key above them, such as `legendary_actions`."""
    name = name.strip().rstrip(".:").strip()
    kind = _kind(name.lower(), text.lower(), section.lower().replace("_", " "))
    return Feature(name, kind, text, damage_in(text, attack=kind == "attack"))


def damage_in(text: str, *, attack: bool = False) -> str:
    """The first damage named, such as `2d4+2 piercing`. In an attack, any dice will do."""
    named = [found for pattern in _DAMAGE if (found := pattern.search(text))] if "d" in text or "D" in text else []
    if named:
        first = min(named, key=lambda found: found.start(1))
        return f"{first[1].replace(' ', '')} {first[2].lower()}".strip()
    bare = _BARE_DICE.search(text) if attack else None
    return bare[1].replace(" ", "") if bare else ""


def _kind(name: str, text: str, section: str) -> Literal["attack", "trait", "power"]:
    if _POWER_SECTION.search(section) or (_POWER_NAME.search(name) and not _NOT_A_POWER.search(name)):
        return "power"
    if "rounds" in text and _RECHARGES.search(text):
        return "power"
    if _ATTACK_SECTION.search(section) or _ATTACK_TEXT.search(text[:80]):
        return "attack"
    if name.startswith("multiattack") or (section in ("action", "actions") and damage_in(text)):
        return "attack"
    return "trait"
