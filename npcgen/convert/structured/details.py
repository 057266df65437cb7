"""A record's fields as they are taken, and those that are left over as details."""

import re
from typing import Any

from npcgen.convert.creature import ARMOUR, HIT_POINTS
from npcgen.convert.structured import keys
from npcgen.convert.structured.values import Data, bare, is_plumbing, label_of, noted, text_of

_UNARMOURED = 9  # in descending armour class, where ascending has 10
_NOTES_ON = {HIT_POINTS: ("hitpointsroll", "hitdice"), ARMOUR: ("armordesc", "armordetail", "acclass", "armortype")}


class Fields:
    """Each is taken once, so that what is left over can be kept."""

    def __init__(self, data: Data) -> None:
        self.left = {key: value for key, value in data.items() if value is not None and not is_plumbing(key)}
        self._keys = {bare(key): key for key in reversed(self.left)}

    def take(self, *wanted: str) -> Any:
        for word in wanted:
            if word in self._keys and text_of(self.left.get(self._keys[word])):
                return self.left.pop(self._keys[word])
        return None

    def text(self, *wanted: str) -> str:
        return text_of(self.take(*wanted))

    def take_all(self, wanted: Any) -> list[tuple[str, Any]]:
        return [(bare(key), self.left.pop(key)) for key in list(self.left) if bare(key) in wanted]


def details_of(fields: Fields) -> dict[str, str]:
    present = {keys.DETAILS.get(bare(key)) for key in fields.left}
    notes = {label: fields.text(*words) for label, words in _NOTES_ON.items() if label in present}
    details: dict[str, str] = {}
    for key, value in fields.left.items():
        if text := text_of(value):
            label = keys.DETAILS.get(bare(key)) or label_of(key)
            if label in details and details[label] != text:
                label = label_of(key) if label_of(key) not in details else f"{label} ({len(details)})"
            details[label] = noted(text, notes.pop(label, ""))
    return details


def with_ascending_armour(details: dict[str, str], doubts: list[str]) -> dict[str, str]:
    """Old-school scores are inferred from armour class, which must therefore count upwards."""
    found = re.match(r"(-?\d{1,2})(?: ?[\[/] ?(\d{1,2})\]?)?", details.get(ARMOUR, ""))
    if found and found[2]:
        low, high = sorted(map(int, found.groups()))
        details[ARMOUR] = f"{high} (descending {low})"
    elif found and int(found[1]) <= _UNARMOURED:
        details[ARMOUR] = f"{_UNARMOURED + 10 - int(found[1])} (descending {details[ARMOUR]})"
        doubts.append(f"Armour class {found[1]} is taken to be descending.")
    return details
