"""The lines at the head of a block that have no label: `Medium undead, neutral evil`, `Troll, strong resistance`."""

import re
from typing import NamedTuple

from npcgen.convert.text.vocabulary import Vocabulary
from npcgen.words import fold

_ALIGNMENT = re.compile(
    r"(?i)(?:,|\s[-—–]) ?((?:typically |usually |always |any )?(?:lawful|chaotic|neutral|unaligned|any|true neutral)"
    r"\b(?![^(]*\)).*)"
)
_BEFORE_SIZE = re.compile(r"(?:(?i:common|uncommon|rare|unique),? )?(?:(?:Always |Usually )?([LNC][GNE]|N),? )?")
_SIZE = re.compile(r"(?i)([a-z]+)(?:-size[d]?)?(?: or ([a-z]+))?(?:,? |$)")
_RESISTANCE = re.compile(r"(?i)(.{1,50}), (?:(\w+) (?:resistance|motstånd)|r[ée]sistance (\w+))\.?")
_RATED = re.compile(
    r"(.{1,80}?)[ ,(—–-]*(?:CR|(?i:creature)|NPC) ?(-?\d{1,2}(?:/\d)?|[-–—])\)?(?: ?/ ?MR \d+| \(?XP [\d,]+\)?)?"
)


class Header(NamedTuple):
    size: str = ""
    kind: str = ""
    alignment: str = ""
    rating: str = ""


def header(text: str, words: Vocabulary) -> Header | None:
    if len(text) > 140 or not text[:1].isupper():
        return None
    if (graded := _RESISTANCE.fullmatch(text)) and fold(graded[2] or graded[3]) in words.grades:
        return Header(kind=graded[1], rating=(graded[2] or graded[3]).capitalize())
    before = _BEFORE_SIZE.match(text)
    size = _SIZE.match(text, before.end()) if before else None
    if not before or not size or size[1].lower() not in words.labels.sizes:
        return None
    if size[2] and size[2].lower() not in words.labels.sizes:
        return None
    kind, *aligned = _ALIGNMENT.split(text[size.end() :], maxsplit=1)
    typed = any(word in words.labels.types for word in re.findall(r"[a-z]+", kind.lower())[:4])
    if before[1] or aligned or (typed and not text.endswith(".")):
        kind = kind.lower() if kind.isupper() else kind
        return Header(size[1].capitalize(), kind.strip(" ,"), before[1] or "".join(aligned[:1]))
    return None


def rated_name(text: str) -> tuple[str, str] | None:
    """The name and rating in `Well Shade CR 3` or `Lamp Thief Creature 2`."""
    found = _RATED.fullmatch(text) if len(text) < 120 else None
    return (found[1], found[2]) if found else None
