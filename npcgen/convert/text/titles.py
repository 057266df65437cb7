"""Looks back from a creature's scores for its name."""

import re
from typing import NamedTuple

from npcgen.convert.text.anchors import Anchor
from npcgen.convert.text.headers import header, rated_name
from npcgen.convert.text.lines import Line
from npcgen.convert.text.names import NOT_IN_A_NAME, is_name_like
from npcgen.convert.text.vocabulary import Vocabulary
from npcgen.words import fold

_FURTHEST = 90
_COUNTED_FIELD = re.compile(r"(?i)\b\d+ ?(?:HP|Armou?r|hit protection)\b")
_INTRODUCTION = re.compile(
    r"(?i)(?:.*\b(?:is|are|lurks?|waits?|lives?|by|with) )?(?:(?:an?|\d+|two|three|four|five|six) )?"
)
_SENTENCE_END = re.compile(r"(?<=[a-z)]{3}[.!?]) ")


class Title(NamedTuple):
    line: int
    name: str
    rest: str = ""  # the fields that share its line
    firm: bool = True  # not just a short line that could be the end of a wrapped one


def find_title(lines: list[Line], anchor: Anchor, floor: int, words: Vocabulary) -> Title | None:
    """`floor` is the first line that no earlier creature's scores take up."""
    inline = _on_the_same_line(lines[anchor.line], anchor, words)
    if inline and (not inline.name[0].islower() or anchor.line == floor):
        above = lines[anchor.line - 1] if anchor.line > floor else None
        if not (above and above.level and fold(inline.name) in fold(above.text)):
            return inline
    return _above(lines, anchor.line, max(floor, anchor.line - _FURTHEST), words) or inline


def _on_the_same_line(line: Line, anchor: Anchor, words: Vocabulary) -> Title | None:
    """`Goblins (4): AC 6…`, or a name in the midst of a room's description."""
    opening = line.text[: anchor.start]
    if len(opening) > 2000 or not opening.strip():
        return None
    first = words.opening_label(line.text)
    if first and first.role != "name" and (first.numeric or first.role or ":" in opening[:25]):
        return None
    skip = opening.find(":") + 1 if first and first.role == "name" else 0
    fields = [
        found.start()
        for found in words.field.finditer(line.text, skip, anchor.start + 1)
        if _starts_fields(found, words)
    ]
    counted = _COUNTED_FIELD.search(opening)
    end = min([anchor.start, *fields[:1], *([counted.start()] if counted else [])])
    name = _SENTENCE_END.split(opening[skip:end].rstrip(" :;,.(—–[-"))[-1].strip()
    if line.lead and len(name.split()) > 6 and len(line.lead) < end:
        name = line.lead.rstrip(".:")
    elif len(name.split()) > 4 and not name.istitle() and (found := _INTRODUCTION.match(name)):
        name = name[found.end() :]
        name = name[:1].upper() + name[1:] if found[0] else name
    name = re.sub(r" (?:has|have|with)$", "", name)
    if (
        not name
        or len(name) > 100
        or header(name, words)
        or all(fold(word) in words.among_scores for word in name.split())
    ):
        return None
    return None if NOT_IN_A_NAME.search(name) else Title(anchor.line, name, line.text[end:])


def _starts_fields(found: re.Match[str], words: Vocabulary) -> bool:
    label = words.label(found)
    return bool(label and found.start() and (label.numeric or label.role == "scores") and not found[0].islower())


def _above(lines: list[Line], start: int, floor: int, words: Vocabulary) -> Title | None:
    best: Title | None = None
    fields_between, sentences_between, under = False, 0, None  # between `best` and the line in hand
    for at in range(start - 1, floor - 1, -1):
        line = lines[at]
        label = _label(line, words)
        if label not in (None, "opening", "name", "rating") and under == "opening" and _is_bare_name(line):
            label = None  # `Shadow` and `Weapon Master` are names as well as labels
        under = label
        if outright := _named_outright(lines, at, label):
            return best if label == "name" and best and best.firm and not fields_between else outright
        if label == "opening":
            best, fields_between, sentences_between = None, False, 0
        elif label is not None:
            fields_between = best is not None
        elif line.level and not words.section(line.text):
            return Title(at, line.text) if _heading_wins(line, at, best, lines, fields_between, words) else best
        elif _could_be_a_name(lines, at, words):
            firm = line.gap or line.lead == line.text
            if best is None or (firm and _outranks(at, best, fields_between)):
                best, fields_between, sentences_between = Title(at, line.text, firm=firm), False, 0
        else:
            sentences_between += line.text.endswith(".")
        # Prose, or a challenge rating, is the end of whatever came before this block.
        passed = sentences_between > 1 or (label == "rating" and any(map(str.isdigit, line.text[:25])))
        if best and (line.apart or (best.firm and passed)):
            break
    if best is None and start > floor and _is_bare_name(lines[start - 1]) and not words.section(lines[start - 1].text):
        return Title(start - 1, lines[start - 1].text, firm=False)
    return best


def _named_outright(lines: list[Line], at: int, label: str | None) -> Title | None:
    line = lines[at]
    if line.cells[:1] == ("Creature",) and len(line.cells) == 2:
        return Title(at, line.cells[1])
    if label == "name" and (name := line.text.partition(":")[2] or line.text.partition(" ")[2]):
        return Title(at, name.strip(' "'))
    if label is None and rated_name(line.text) and not (at and lines[at - 1].text.endswith(",")):
        return Title(at, line.text)
    return None


def _is_bare_name(line: Line) -> bool:
    return not re.search(r"[:,\d]", line.text) and is_name_like(line.text)


def _outranks(at: int, best: Title, fields_between: bool) -> bool:
    return not best.firm and (fields_between or best.line - at == 1)


def _heading_wins(line: Line, at: int, best: Title | None, lines: list[Line], fields: bool, words: Vocabulary) -> bool:
    if best is None:
        return True
    if words.chapter.match(line.text) or lines[best.line].lead:
        return False
    if fields:
        return not best.firm
    # The line under a heading describes the creature, unless a size and type come next.
    described = not any(header(other.text, words) for other in lines[best.line + 1 : best.line + 2])
    return best.line - at == 1 and (described or best.name.startswith(f"{line.text},"))


def _label(line: Line, words: Vocabulary) -> str | None:
    """The role of the field that a line starts with; `opening` for those that follow straight on a name."""
    if line.level and not words.is_label(line.text):
        return None
    if header(line.text, words) or re.fullmatch(r"(?i)creature -?\d+", line.text):
        return "opening"
    found = words.field.match(line.text)
    label = words.label(found) if found else None
    if not found or not label:
        return None
    rest = line.text[found.end() :]
    if not label.numeric and line.lead.rstrip(":") != found[0] and not rest.startswith(":"):
        # `Shadow` and `Weapon Master` are names as well as labels.
        if label.role not in ("kind", "manner", "rating") and line.gap and is_name_like(line.text) and "," not in rest:
            return None if line.text.istitle() or line.text.isupper() else label.role
        if not rest and label.kept_as:
            return None if line.level or line.gap else ""
    return "opening" if label.role in ("kind", "manner") and not line.cells[2:] else label.role


def _could_be_a_name(lines: list[Line], at: int, words: Vocabulary) -> bool:
    line, above = lines[at], lines[at - 1].text if at else ""
    if words.section(line.text) or words.chapter.fullmatch(line.text) or not is_name_like(line.text):
        return False
    if above.endswith(",") or (words.is_label(above) and not lines[at - 1].level and _label(lines[at - 1], words)):
        return False
    return not all(word in words.among_scores or word in words.attributes for word in fold(line.text).split())
