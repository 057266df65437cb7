"""The parts of an NPC that can be rerolled or locked, as people name them."""

import re
from collections.abc import Iterable

from npcgen.errors import OptionError, choose
from npcgen.generate.revise.authorship import LINES_OF_FIELD
from npcgen.model.npc import Annex, Hitch, Npc, Proficiency

_LISTS = {"hitch": "hitches", "annex": "annexes", "task": "proficiencies"}
_OTHER_NAMES = {"hook": "secret", "play": "manner", "wants": "want", "archetype": "card"}


def all_fields(npc: Npc) -> list[str]:
    """In the order in which they are dealt. An item of a list is `hitch-1`, counting from 1."""
    items = (f"{one}-{number}" for one, many in _LISTS.items() for number in range(1, len(getattr(npc, many)) + 1))
    return ["card", "name", *LINES_OF_FIELD, *items]


def named_fields(typed: Iterable[str], npc: Npc) -> list[str]:
    named = {field for text in typed for word in text.split(",") if word.strip() for field in _meant(word.strip(), npc)}
    return [field for field in all_fields(npc) if field in named]


def item_of(npc: Npc, field: str) -> Hitch | Annex | Proficiency:
    one, _, number = field.partition("-")
    item: Hitch | Annex | Proficiency = getattr(npc, _LISTS[one])[int(number) - 1]
    return item


def locked_fields(npc: Npc) -> set[str]:
    """A lock on something that is no longer there locks nothing."""
    found: set[str] = set()
    for lock in npc.locks:
        try:
            found.update(_meant(lock, npc))
        except OptionError:
            continue
    return found


def _meant(typed: str, npc: Npc) -> list[str]:
    word = typed.lower().removeprefix("portrayal.").replace("proficiencies", "tasks")
    found = re.fullmatch(r"(hitch|annex|task)(e?s)?[-:. \[]?(.*?)]?", word)
    if not found:
        known = ["card", "name", *LINES_OF_FIELD, "hook", "hitch", "annex", "task"]
        field = word if word in _OTHER_NAMES else choose("A field", word, known)
        return [_OTHER_NAMES.get(field, field)]
    one, plural, which = found.groups()
    items = getattr(npc, _LISTS[one])
    names = [getattr(it, {"hitch": "facet", "annex": "name"}.get(one, one)).lower() for it in items]
    if not which:
        return [f"{one}-{number}" for number in range(1, len(items) + 1)][: None if plural else 1]
    number = int(which[:9]) if which.isdecimal() else names.index(which) + 1 if which in names else 0
    if not 1 <= number <= len(items):
        raise OptionError(f"{npc.name} has no {one} '{which}'. They are numbered from 1 to {len(items)}.")
    return [f"{one}-{number}"]
