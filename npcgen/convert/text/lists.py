"""The fields that hold lists: skills, attacks, and abilities with their ranks."""

import re
from collections.abc import Iterator

from npcgen.convert.creature import Feature, Skill
from npcgen.convert.features import damage_in, feature
from npcgen.convert.text.leads import without_action_cost
from npcgen.convert.text.vocabulary import Vocabulary
from npcgen.words import capital, fold

_COMMAS = re.compile(r"[(\[]|[)\]]|[,;](?! ?[-+]?\d+%?(?:[,;.]|$))")
_ALTERNATIVES = re.compile(r"[(\[]|[)\]]|[,;]| or | and |(?<=[a-z])/(?=\d )")
_SKILL = re.compile(
    r"([^\W\d][^\d%+()]{0,60}?(?:\([^()]{1,60}\))?)[ ,:]*\(?([-+]?\d{1,3}(?: ?%)?|(?<= )d\d{1,2}(?:[-+]\d)?)(?!\w)"
)
_ATTACK_NAME = re.compile(r"(?:\d+ ?[x×]? |\+\d |mwk )*([^\W\d][^\d(\[:,]{0,60}?)(?= ?(?:[-+]\d|[\d(\[:,]|d\d|$))")
_RANKED = re.compile(r"([^()]{1,80}?) ?(?:\((?:([^()]{1,80})[,;] ?)?(\w+)\*?\)|\b(I{1,3}))\*?")
_SEVERAL_IMMUNITIES = re.compile(r"(?i)(?:immunity|immune|resistance) to (?:[\w ]{1,20}, ){1,6}and ")
_NOTHING = {"", "none", "nil", "n/a", "inga", "ingen", "aucun", "aucune"}


def is_nothing(text: str) -> bool:
    return text.strip(" .,;-—–").lower() in _NOTHING


def items(text: str, separators: re.Pattern[str] = _COMMAS) -> list[str]:
    """Split, but not within brackets."""
    found, start, depth = [], 0, 0
    for mark in separators.finditer(text):
        if mark[0] in "([)]":
            depth = max(0, depth + (1 if mark[0] in "([" else -1))
        elif not depth:
            found.append(text[start : mark.start()])
            start = mark.end()
    bare = (item.strip(" .").removeprefix("and ").removeprefix("or ") for item in [*found, text[start:]])
    return [item for item in bare if not is_nothing(item)]


def skills(text: str, *, levels: bool = False) -> Iterator[Skill]:
    """With `levels`, as in Traveller, `Admin-2` has a hyphen and not a minus."""
    for item in items(text):
        at = 0
        while found := _SKILL.match(item, at):
            printed = found[2].replace(" ", "")
            yield Skill(capital(found[1].strip(" ,:")), printed.lstrip("-") if levels else printed)
            at = found.end() + 1
        if not at:
            yield Skill(capital(item))


def attacks(text: str, *, fixed_damage: bool = False) -> Iterator[Feature]:
    """With `fixed_damage`, as in Symbaroum, the number after the name is the damage."""
    text = without_action_cost(text)
    single = re.search(r", (?:Damage|Effect)|\d%.*damage", text[:300])
    for item in [text] if single else items(text, _ALTERNATIVES):
        found = _ATTACK_NAME.match(item)
        name = capital(found[1].strip()) if found else "Attack"
        number = re.search(r"\d+(?:/\d+)?", item) if fixed_damage else None
        damage = damage_in(item, attack=True) or (number[0] if number else "")
        described = f"{item} a round" if item.isdigit() else "" if item.lower() == name.lower() else item
        yield Feature(name, "attack", described, damage)


def abilities(text: str, section: str, words: Vocabulary) -> Iterator[Feature]:
    for listed in items(_SEVERAL_IMMUNITIES.sub(lambda found: found[0].replace(",", "\0"), text)):
        item = listed.replace("\0", ",").removeprefix("Integrated ")
        ranked = _RANKED.fullmatch(item)
        if ranked and (kind := words.ranks.get(fold(rank := ranked[3] or ranked[4]))):
            # `Mystical Power (Brimstone Cascade, master)` is known by the name in the brackets.
            inner = ranked[2] and re.search(r"(?i)power|kraft|pouvoir", ranked[1])
            name = ranked[2] if inner else f"{ranked[1]} ({ranked[2]})" if ranked[2] else ranked[1]
            yield Feature(capital(name), kind, ranked[1] if inner else "", rank=rank)
        elif described := re.fullmatch(r"([^()]{2,60}) \(([^()]*\d.*)\)", item):
            yield feature(capital(described[1]), described[2], section)
        elif len(item) > 80:
            yield feature("Special", capital(item), section)
        else:
            yield feature(capital(item), "", section)
