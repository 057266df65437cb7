"""Tidying, done once: any text to plain lines that remember what their markup said."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from npcgen.convert.text.vocabulary import Vocabulary
from npcgen.convert.text.webpage import numbered_lines
from npcgen.convert.tidy import ordinary_characters, unmarked
from npcgen.words import one_line

_LINE_ENDS = re.compile("\r\n?|[\x0b\x85\u2028\u2029]")
_QUOTED = re.compile(r"[> \t]*>(?: ?\[![\w-]+\][-+]?)?")
_RULE = re.compile(r"[-_=*:~─━═ ]{3,}|:+|\\(?:page|column)\w*|(?:```|~~~).*|\{\{[^ ]*|\{\{(?:footnote|pageNumber).*")
_TABLE_RULE = re.compile(r"[-:+= ]*+[|+][-:|+= ]*")
_HEADING = re.compile(r"(#{1,6})(?!#|(?i:att?)\b|\d) *")
_BULLET = re.compile(r"[-*+–] +(?=\S)|[•●▪■▶►◦‣·\uf0b7] *")
_LEAD = re.compile(r"([*_]{1,3})([^*_]{1,100})[*_]{1,3}( ?[.:](?!:))?")
_BOX = re.compile(r"\{\{[^ {}]*|\}\}|\{[#.:][^{}]*\}")
_BROKEN_WORD = re.compile(r"(\w+)-$")
_KEEP_THEIR_HYPHEN = {"half", "non", "flat", "two", "one", "spell", "self", "low", "mind", "long", "well"}


class Line(NamedTuple):
    number: int
    text: str
    level: int = 0  # of a heading
    lead: str = ""  # the words in bold that it starts with
    bullet: bool = False
    gap: bool = False  # a blank line or a rule comes before it
    apart: bool = False  # a box or a quotation ended before it
    cells: tuple[str, ...] = ()


def tidy_lines(text: str, words: Vocabulary) -> list[Line]:
    text = _LINE_ENDS.sub("\n", text).replace("\u00ad\n", "-\n").replace("\f", "")
    lines: list[Line] = []
    for line in _lines(text):
        if words.furniture.match(line.text):
            continue
        if lines and lines[-1].text.endswith("-") and (mended := _mended(lines[-1], line)):
            lines[-1] = mended
        else:
            lines.append(line)
    return lines


def _lines(text: str) -> Iterator[Line]:
    gap, apart, quoted, boxes = True, False, False, 0
    for number, printed in numbered_lines(text):
        source = ordinary_characters(printed)
        quote = _QUOTED.match(source)
        raw = source[quote.end() :] if quote else source
        bare = raw.strip()
        if quote or not bare:
            apart, quoted = apart or (quoted and not quote), bool(quote)
        boxes = max(0, boxes + bare.count("{{") - bare.count("}}"))
        if bare == "}}":
            apart = apart or not boxes
        elif not bare or _RULE.fullmatch(bare):
            gap = True
        elif not _TABLE_RULE.fullmatch(bare) and (line := _line(number, raw, gap, apart)).text:
            yield line
            gap = apart = False


def _line(number: int, raw: str, gap: bool, apart: bool) -> Line:
    text = _BOX.sub("", raw).strip() if "{" in raw or "}" in raw else raw.strip()
    text = text.removesuffix("\\")
    if heading := _HEADING.match(text):
        return Line(number, _plain(text[heading.end() :].rstrip("# ")), len(heading[1]), gap=True, apart=apart)
    if bullet := _BULLET.match(text):
        # A row of scores may start with the dash of one that is absent.
        bullet = None if text[0] in "-–" and re.match(r"\d+(?: \(| \d|$)", text[bullet.end() :]) else bullet
        text = text[bullet.end() :] if bullet else text
    if cells := _cells(raw if "\t" in text and not bullet else text):
        return Line(number, " ".join(filter(None, cells)), gap=gap, apart=apart, cells=cells)
    lead = _LEAD.match(text)
    if not lead or (len(lead[1]) == 1 and not lead[0].rstrip("*_").endswith((".", ":"))):
        return Line(number, _plain(text), bullet=bool(bullet), gap=gap, apart=apart)
    name, rest = _plain(lead[2]) + (lead[3] or "").strip(), _plain(text[lead.end() :])
    whole = name + rest if rest.startswith((",", ";")) else f"{name} {rest}".strip()
    return Line(number, whole, 0, name, bool(bullet), gap, apart)


def _cells(text: str) -> tuple[str, ...]:
    if "|" in text and "|" in (text := unmarked(text) if "[[" in text else text):
        return tuple(_plain(cell) for cell in text.strip().removeprefix("|").removesuffix("|").split("|"))
    return tuple(_plain(cell) for cell in text.rstrip().split("\t")) if "\t" in text.strip() else ()


def _plain(text: str) -> str:
    return one_line(unmarked(text).replace("::", " ")).replace(" :", ":")


def _mended(above: Line, below: Line) -> Line | None:
    """The two as one, if a word was broken between them."""
    broken = _BROKEN_WORD.search(above.text[-30:])
    if not broken or not below.text[0].islower() or len(above.text) > 2000:
        return None
    kept = broken[1].isdigit() or broken[1].lower() in _KEEP_THEIR_HYPHEN
    return above._replace(text=(above.text if kept else above.text[:-1]) + below.text, cells=())
