"""What old-school blocks print in their own way: armour class, Hit Dice, and damage apart from the attacks."""

import re

from npcgen.convert.creature import ARMOUR, HIT_POINTS
from npcgen.convert.text.draft import Draft

_ARMOUR = re.compile(r"(-?\d{1,2})(?: ?[\[/] ?(\d{1,2})\]?)?")
_HIT_DICE = re.compile(r"(\d{1,2}(?:/\d)?)(?:d(\d+))?( ?[-+] ?\d{1,2})?")
_HIT_POINTS = re.compile(r"(?i)(\d+) ?hp|hp:? ?(\d+)")
_UNARMOURED_DESCENDING = 9
_UNARMOURED_ASCENDING = 10


def finish_old_school(draft: Draft) -> None:
    _ascend(draft)
    dice = draft.details.get("Hit Dice", "")
    if found := _HIT_DICE.search(dice):
        scant = re.match(r"(?i)<|less|\d+ ?(?:hp|hit point)", dice) or (found[1] == "1" and found[2] in ("2", "3", "4"))
        draft.fields["rating"] = "1/2" if scant else found[1] + (found[3] or "").replace(" ", "")
    if points := _HIT_POINTS.search(dice):
        draft.details.setdefault(HIT_POINTS, points[1] or points[2])
    _share_out_damage(draft)


def _ascend(draft: Draft) -> None:
    printed = draft.details.get(ARMOUR, "")
    found = _ARMOUR.match(printed)
    if not found:
        return
    first, rest = int(found[1]), printed[found.end() :]
    if found[2]:
        low, high = sorted((first, int(found[2])))
        draft.details[ARMOUR] = f"{high} (descending {low}){rest}"
    elif first <= _UNARMOURED_DESCENDING or (first == _UNARMOURED_ASCENDING and "THAC0" in draft.details):
        draft.details[ARMOUR] = f"{_UNARMOURED_DESCENDING + _UNARMOURED_ASCENDING - first} (descending {first}){rest}"
        draft.doubts.append(f"Armour class {first} is taken to be descending.")


def _share_out_damage(draft: Draft) -> None:
    damages = re.findall(r"\d*d\d+(?:[-+]\d+)?|\d+-\d+", draft.details.get("Damage", "")[:200])
    places = [at for at, found in enumerate(draft.features) if found.kind == "attack" and not found.damage]
    if len(damages) > len(places):
        damages = list(dict.fromkeys(damages))  # `2 claws/1 bite` beside `1d4/1d4/1d8`
    for at, damage in zip(places, damages, strict=False):
        draft.features[at] = draft.features[at]._replace(damage=damage)
