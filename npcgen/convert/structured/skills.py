"""Skills, from lists, mappings or one cell's worth of text."""

import re
from collections.abc import Iterator
from typing import Any

from npcgen.convert.creature import Skill
from npcgen.convert.structured.values import (
    NAME_KEYS,
    TEXT_KEYS,
    as_list,
    bare,
    first,
    label_of,
    number_of,
    signed,
    split_list,
    text_of,
)
from npcgen.words import capital

_SKILL = re.compile(r"(.{1,80}?)(?::? ?([-+]\d+)|:? (\d+ ?%?|d\d+(?:[-+]\d+)?))(?: ?\(.*)?")


def skills_in(value: Any, with_signs: bool) -> Iterator[Skill]:
    """`with_signs` is for games whose skills are bonuses, where a bare 4 means +4."""
    for item in as_list(value):
        if not isinstance(item, dict):
            yield from map(_skill_in_text, split_list(text_of(item)))
        elif (name := first(item, (*NAME_KEYS, "skill"))) is None:
            yield from (_skill(key, bonus, with_signs) for key, bonus in item.items() if text_of(bonus))
        elif bare(text_of(name)) == "skills":
            yield from skills_in(first(item, TEXT_KEYS), with_signs)
        else:
            yield _skill(text_of(name), item, with_signs)


def _skill(name: Any, bonus: Any, with_signs: bool) -> Skill:
    if isinstance(bonus, dict):
        bonus = first(bonus, ("total", "modifier", "bonus", "mod", "base", "value", "level", "rank", "die", "desc"))
    printed = "" if bonus is True else signed(bonus) if with_signs and number_of(bonus) is not None else text_of(bonus)
    return Skill(_skill_name(label_of(name) if not str(name).islower() else text_of(name).replace("_", " ")), printed)


def _skill_in_text(text: str) -> Skill:
    found = _SKILL.fullmatch(text.rstrip("."))
    return Skill(_skill_name(found[1]), found[2] or found[3].replace(" ", "")) if found else Skill(_skill_name(text))


def _skill_name(name: str) -> str:
    return name.title().replace(" Of ", " of ") if name.islower() else capital(name)
