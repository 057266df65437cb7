"""A creature while it is being read."""

import re
from dataclasses import dataclass, field

from npcgen.convert.creature import Feature, Skill
from npcgen.convert.text.lists import is_nothing
from npcgen.words import fold


@dataclass(slots=True)
class Draft:
    doubts: list[str]
    fields: dict[str, str] = field(default_factory=dict)  # rating, size, kind, occupation, look and manner
    skills: list[Skill] = field(default_factory=list)
    features: list[Feature] = field(default_factory=list)
    weaknesses: list[str] = field(default_factory=list)
    details: dict[str, str] = field(default_factory=dict)
    _further: dict[str, list[str]] = field(default_factory=dict)
    _places: dict[str, int] = field(default_factory=dict)

    def keep(self, label: str, text: str) -> None:
        text = text.strip(" ,;")
        if text.endswith((")", ").")) and text.count(")") > text.count("("):
            text = text.rstrip(".")[:-1].rstrip(" ,;")  # the end of a block in brackets
        elif text[-2:-1].isdigit():
            text = text.removesuffix(".")
        if not is_nothing(text) and self.details.setdefault(label, text) != text:
            self._further.setdefault(label, []).append(text)

    def all_details(self) -> dict[str, str]:
        return {
            label: (" " if label == "Notes" else "; ").join([text, *self._further.get(label, ())])
            for label, text in self.details.items()
        }

    def add(self, new: Feature) -> None:
        """An ability that is listed, and described further down, is one feature."""
        at = self._places.setdefault(fold(re.sub(r" (?:\((?:Ex|Su|Sp)\)|\d+)$", "", new.name)), len(self.features))
        if at == len(self.features):
            self.features.append(new)
            return
        old = self.features[at]
        text = (
            new.text if old.text in new.text else old.text if new.text in old.text else f"{old.text[:2000]}; {new.text}"
        )
        kind = new.kind if new.kind == "power" or old.kind == "trait" else old.kind
        self.features[at] = Feature(new.name, kind, text, old.damage or new.damage, old.rank or new.rank)
