"""Puts back the line ends of a d20 block that was pasted as one long line."""

import re
from collections.abc import Iterator

from npcgen.convert.text.lines import Line
from npcgen.convert.text.vocabulary import Vocabulary, any_of

_FIRST_FIELD = r"(?:Armou?r Class|AC) \d"
_SECTION = r"(?:(?:Bonus|Legendary|Lair) )?Actions|Reactions|Traits|(?:(?:BONUS|LEGENDARY|LAIR) )?(?:RE)?ACTIONS|TRAITS"
_ENTRY = r"[A-Z][\w'’-]+(?: (?:[A-Z][\w'’-]+|of|the|and)){0,4}(?: \([^()]{1,40}\))?\. [A-Z]"
_BREAKS = re.compile(rf"(?<=[.)]) (?:({_SECTION}) (?=[A-Z])|(?={_ENTRY}))")


def unflatten(lines: list[Line], words: Vocabulary) -> list[Line]:
    sizes = any_of(words.labels.sizes)
    head = re.compile(rf"(.{{1,80}}) ((?=[A-Z])(?i:{sizes}) [^.:\d]{{3,80}}?),? (?={_FIRST_FIELD})")
    return [part for line in lines for part in _parts(line, head)]


def _parts(line: Line, head: re.Pattern[str]) -> Iterator[Line]:
    found = head.match(line.text) if len(line.text) > 150 else None
    if not found:
        yield line
        return
    yield line._replace(text=found[1], lead="", cells=())
    yield from (Line(line.number, text) for text in (found[2], *_BREAKS.split(line.text[found.end() :])) if text)
