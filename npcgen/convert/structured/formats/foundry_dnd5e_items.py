"""A Foundry 5e item as a feature. Its text is often only macros, which are worked out here from its data."""

import re
from functools import cached_property
from typing import Any, NamedTuple

from npcgen.convert.creature import Feature
from npcgen.convert.features import feature
from npcgen.convert.structured.formats.fifth_edition import ABILITIES, SKILLS, recharge
from npcgen.convert.structured.formats.foundry_text import Item, described, plain_roll
from npcgen.convert.structured.values import Data, as_dict, as_list, at, dicts_in, joined, noted, text_of, whole

_SECTIONS = {
    "action": "Actions",
    "bonus": "Bonus Actions",
    "reaction": "Reactions",
    "legendary": "Legendary Actions",
    "mythic": "Mythic Actions",
    "lair": "Lair Actions",
}
_MOST_PARTS = 6
_FOR_THE_CHAT = re.compile(r"(?<=\.) The [^.]{1,60} attacks with (?:its|their|his|her) [^.]{1,60}\.$")


class Actor(NamedTuple):
    name: str
    system: Data
    bonuses: dict[str, int]
    proficiency: int
    item_names: dict[str, str]


def feature_of(item: Item, actor: Actor) -> Feature | None:
    if item.type not in ("feat", "weapon") or item.name.lower() == "legendary actions":
        return None
    use = _Use(item, actor)
    section = _SECTIONS.get(text_of(at(use.activity, "activation.type")), "Traits")
    text = _FOR_THE_CHAT.sub("", described(item, use.macro))
    if item.type == "weapon" and section != "Legendary Actions":
        section = "Attacks"
        text = (
            text if "Hit" in text or not use.damage else joined([f"{use.attack}. Hit: {use.damage} damage.", text], " ")
        )
    return feature(item.name if "(" in item.name else noted(item.name, use.limit), text, section)


class _Use:
    """How an item is used. Older versions keep this on the item, and newer ones in its first activity."""

    def __init__(self, item: Item, actor: Actor) -> None:
        self.item, self.actor = item.system, actor
        self.activities = dicts_in(list(as_dict(item.system.get("activities")).values()))[:_MOST_PARTS] or [item.system]
        self.activity = self.activities[0]

    def _find(self, path: str) -> Any:
        return next((found for activity in self.activities if (found := at(activity, path))), None)

    @property
    def limit(self) -> str:
        for recovery in dicts_in(at(self.item, "uses.recovery")) or [{"period": at(self.item, "uses.per")}]:
            if recovery.get("period") == "recharge":
                return recharge(recovery.get("formula"))
            if recovery.get("period") in ("day", "lr") and whole(at(self.item, "uses.max")):
                return f"{whole(at(self.item, 'uses.max'))}/Day"
        return recharge(at(self.item, "recharge.value")) if at(self.item, "recharge.value") else ""

    @cached_property
    def is_ranged(self) -> bool:
        return self._find("attack.type.value") == "ranged" or self._find("actionType") in ("rwak", "rsak")

    @cached_property
    def bonus(self) -> int:
        bonuses, named = self.actor.bonuses, text_of(self._find("attack.ability") or self._find("ability"))
        if named == "spellcasting":
            named = text_of(at(self.actor.system, "attributes.spellcasting"))
        if named:
            return bonuses.get(named, 0)
        properties = self.item.get("properties")
        if at(properties, "fin") or "fin" in as_list(properties):
            return max(bonuses.get("str", 0), bonuses.get("dex", 0))
        return bonuses.get("dex" if self.is_ranged else "str", 0)

    @cached_property
    def to_hit(self) -> int:
        extra = whole(self._find("attack.bonus") or self._find("attackBonus"))
        return extra if self._find("attack.flat") else self.bonus + self.actor.proficiency + extra

    @cached_property
    def attack(self) -> str:
        total = self.to_hit
        far = whole(at(self.item, "range.value") if self.is_ranged else at(self.item, "range.reach"), 5)
        return (
            f"Ranged Attack: {total:+} to hit, range {far} ft"
            if self.is_ranged
            else f"Melee Attack: {total:+} to hit, reach {far} ft"
        )

    @cached_property
    def damage(self) -> str:
        parts = [self._part(part, 0) for part in as_list(self._first_parts())[:_MOST_PARTS]]
        if at(self.activity, "damage.includeBase"):
            parts.insert(0, self._part(at(self.item, "damage.base"), self.bonus))
        return joined(parts, " plus ")

    def _first_parts(self) -> Any:
        return (
            at(self.activity, "damage.parts") if at(self.activity, "damage.includeBase") else self._find("damage.parts")
        )

    def _part(self, part: Any, bonus: int) -> str:
        if isinstance(part, list):
            return (
                joined((text_of(it)[:60] for it in part[:2]), " ").replace("@mod", str(self.bonus)).replace("+ -", "- ")
            )
        sort = joined(map(text_of, as_list(at(part, "types"))), " or ")[:60]
        if at(part, "custom.enabled") and at(part, "custom.formula"):
            return self._part([at(part, "custom.formula"), sort], 0)
        if not (sides := whole(at(part, "denomination"))):
            return ""
        bonus = self.bonus if at(part, "bonus") == "@mod" else bonus + whole(at(part, "bonus"))
        return joined([f"{whole(at(part, 'number'), 1)}d{sides}{f'{bonus:+}' if bonus else ''}", sort], " ")

    @cached_property
    def dc(self) -> int:
        basis = text_of(self._find("save.dc.calculation"))
        if not basis and (stated := whole(self._find("save.dc.formula") or self._find("save.dc"))):
            return stated
        ability = basis if basis in ABILITIES else text_of(at(self.actor.system, "attributes.spellcasting"))
        return 8 + self.actor.proficiency + self.actor.bonuses.get(ability, 0)

    def macro(self, command: str, label: str) -> str:
        verb, *words = command.split() or [""]
        if verb == "lookup":
            return self._lookup(words) or label
        if label or verb not in ("/attack", "/damage", "/save", "/check", "/skill", "/item", "/heal", "/healing"):
            return plain_roll(command, label)
        options = dict(word.partition("=")[::2] for word in words if "=" in word)
        given = [word for word in words if "=" not in word and word not in ("average", "extended", "long")]
        if verb == "/attack":
            return self.attack if "extended" in words else f"{self.to_hit:+}"
        if verb == "/item":
            return self.actor.item_names.get(
                "".join(given).rpartition(".")[2], "" if "." in command else " ".join(given)
            )
        given += [options[key] for key in ("formula", "type", "ability", "skill") if key in options]
        if verb in ("/save", "/check", "/skill"):
            return self._test(given, options.get("dc", ""))
        damage = " ".join(given) or self.damage
        return f"Hit: {damage} damage" if "extended" in words else damage

    def _test(self, given: list[str], dc: str) -> str:
        dc = next((word for word in (dc, *given) if word.isdecimal()), "") or ("" if given else str(self.dc))
        codes = [word for word in given if not word.isdecimal()] or map(
            text_of, as_list(self._find("save.ability"))[:2]
        )
        names = (SKILLS[code][0] if code in SKILLS else ABILITIES.get(code, code).title() for code in codes)
        return joined([f"DC {dc}" if dc else "", *names], " ")

    def _lookup(self, words: list[str]) -> str:
        path = words[0].lstrip("@") if words else ""
        if path == "name":
            return self.actor.name.lower() if "lowercase" in words else self.actor.name
        if path.endswith(("spell.dc", "spelldc", "save.dc.value")):
            return str(self.dc)
        if path.endswith("spell.attack"):
            return str(self.dc - 8)
        found = self._find(path) or at(self.actor.system, path) or at(self.item, path.removeprefix("item."))
        return text_of(found)[:80] if isinstance(found, str | int) else ""
