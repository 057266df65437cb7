"""Splits a line at its labels: `AC 15 HP 52 Speed 30 ft.` is three fields."""

import re
from dataclasses import dataclass, field

from npcgen.convert.text.vocabulary import Label, Vocabulary
from npcgen.words import fold

_LISTS = ("skills", "attacks", "traits", "powers", "spells", "styles", "weaknesses")
_PROSE = ("Tactics", "Before Combat", "During Combat", "Base Statistics", "Shadow", "Sanity Loss")


@dataclass(slots=True)
class Entry:
    """A field if it has a `label`; else a feature if it has a name; else a paragraph of notes."""

    name: str
    parts: list[str] = field(default_factory=list)
    label: Label | None = None
    section: str = ""

    @property
    def text(self) -> str:
        return " ".join(self.parts).strip()


def split_fields(text: str, above: Entry | None, words: Vocabulary, game: str) -> tuple[str, list[Entry]]:
    """What comes before the first label, which belongs to the entry above, and then each field."""
    starts: list[tuple[re.Match[str], Label]] = []
    within = above.label if above else None
    depth = counted = 0
    for found in words.field.finditer(text):
        depth += text.count("(", counted, found.start()) - text.count(")", counted, found.start())
        counted = found.start()
        label = words.label(found, game)
        if (
            label
            and depth <= 0
            and ((not found.start() and not above) or _interrupts(found, label, within, words, game))
        ):
            if starts and not text[starts[-1][0].end() : found.start()].strip(" :") and not label.numeric:
                continue  # the first word of a value, as in `Race: Shadow`
            starts.append((found, label))
            within = label
    ends = [found.start() for found, _ in starts] + [len(text)]
    entries = [
        Entry(found[0], [_value(text[found.end() : end], last=end == len(text))], label)
        for (found, label), end in zip(starts, ends[1:], strict=True)
    ]
    return text[: ends[0]].strip(), entries


def _interrupts(found: re.Match[str], label: Label, within: Label | None, words: Vocabulary, game: str) -> bool:
    """Whether a label in the midst of a line starts a field, or is only a word in the one before."""
    word, text = found[0], found.string
    before, after = text[max(0, found.start() - 12) : found.start()].rstrip(), text[found.end() : found.end() + 3]
    if word.islower() and word != "hp":
        return False
    if after.startswith(":"):
        return not (label.kept_as == "Damage" and within and within.role == "attacks" and game != "old-school")
    if not after or before.lower().endswith("passive") or (within and within.kept_as in _PROSE):
        return False
    if fold(word) in words.run_on:
        return not before.endswith(",") or word.isupper() or fold(word) in ("att", "atk")
    if within and (within.role in _LISTS or within.kept_as == "Gear") and words.games[game].scores != "inferred":
        return before.endswith(";") and label.numeric
    if within and within.kept_as == "Saving Throws":
        return label.numeric and len(word) > 1 and label.kept_as not in ("Fortitude", "Reflex", "Will")
    return label.numeric or before.endswith((";", ",")) or before[-1:].isdigit()


def _value(text: str, *, last: bool) -> str:
    """A comma at the end of a line is kept: it shows that the list goes on."""
    text = text.lstrip(" :=").removeprefix(". ").rstrip()
    return text if last else text.rstrip(" ,;|")
