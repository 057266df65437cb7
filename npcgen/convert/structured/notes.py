"""Markdown notes that hold data: Obsidian's `statblock` fences, front matter, and fenced JSON or YAML."""

import re
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from npcgen.convert.creature import Creature, Found
from npcgen.convert.structured.formats import fantasy_statblocks
from npcgen.convert.structured.mending import lenient_yaml
from npcgen.convert.structured.records import name_of
from npcgen.convert.structured.search import Search
from npcgen.convert.structured.values import Data, text_of, unpacked, without
from npcgen.words import fold

FENCE = re.compile(r"(?im)^([ \t>]{0,20})(`{3,9}|~{3,9}) ?(statblock|json|ya?ml|encounter(?:-table)?)[ \t]*$")
FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n((?:(?!---|\.\.\.)[^\n]*\n)*+)(?:---|\.\.\.)[ \t]*(?:\n|$)")
_REFERENCES = ("monster", "creature", "extends")


class _Block(NamedTuple):
    language: str
    text: str
    start: int  # lines, counted from 0
    end: int
    heading: str = ""


def read_note(text: str, search: Search) -> str:
    """Gives back the note with blank lines in place of what was read, for the reader of ordinary text."""
    lines = text.split("\n")
    front = FRONT_MATTER.match(text)
    blocks = list(_fences(lines))
    front_matter = lenient_yaml(front[1]) if front else {}
    parsed = [(block, _data_in(block)) for block in blocks]
    named = {
        fold(name_of(data)): data for data in (front_matter, *(data for _, data in parsed)) if _has_scores(data, search)
    }
    used = [block for block, data in parsed if _read_fence(block, data, front_matter, named, search)]
    if front and (_read_front_matter(front_matter, bool(used), search) or used):
        used.append(_Block("", "", 0, front[0].rstrip().count("\n") + 1))
    for block in used:
        lines[block.start : block.end] = [""] * (block.end - block.start)
    return "\n".join(lines)


def _fences(lines: list[str]) -> Iterator[_Block]:
    place, heading = 0, ""
    while place < len(lines):
        start, place = place, place + 1
        if re.match(r"#{1,6} ", lines[start]):
            heading = text_of(lines[start])
        elif opening := FENCE.match(lines[start]):
            while place < len(lines) and not lines[place].lstrip(" \t>").startswith(opening[2]):
                place += 1
            quoting = re.compile(rf"^(?:[ \t]*> ?){{0,{opening[1].count('>')}}}")
            body = textwrap.dedent("\n".join(quoting.sub("", line) for line in lines[start + 1 : place]))
            if place < len(lines) and not FENCE.match(lines[place]):
                place += 1
            yield _Block(opening[3].lower(), body, start, place, heading)


def _data_in(block: _Block) -> Any:
    if block.language == "json":
        return unpacked(block.text.strip())
    is_list = block.language != "statblock" and block.text.lstrip().startswith("- ")
    return lenient_yaml(f"creatures:\n{block.text}" if is_list else block.text)


def _has_scores(data: Any, search: Search) -> bool:
    return isinstance(data, dict) and bool(search.finder.within(data, anywhere=False))


def _read_fence(block: _Block, data: Any, front_matter: Data, named: dict[str, Data], search: Search) -> bool:
    if block.language.startswith("encounter"):
        return True
    if block.language != "statblock":
        before = len(search.found.creatures), len(search.found.faults)
        search.walk(data, lambda path: block.start + 1)
        return (len(search.found.creatures), len(search.found.faults)) != before
    referred = next((text_of(data[key]) for key in _REFERENCES if key in data), "")
    if not _has_scores(data, search):
        base = named.get(fold(referred or name_of(data))) or (named.get("") if referred else None)
        if base is None and referred:
            why = "this block only refers to a creature in a bestiary. Convert the note that has its scores."
            search.fault(block.start + 1, name_of(data) or referred, why)
        if base is None and (referred or not data):
            return True
        if base is not None and fold(name_of(data)) in ("", fold(name_of(base))):
            return True  # it only shows a creature that the note gives elsewhere
        data = (base or {}) | without(data, *_REFERENCES)
    fallback = {} if name_of(data) else {"name": name_of(front_matter) or block.heading}
    search.add(fantasy_statblocks.read(data | fallback), block.start + 1)
    return True


def _read_front_matter(data: Data, has_fences: bool, search: Search) -> bool:
    if not _has_scores(data, search) and (has_fences or data.get("statblock") not in (True, "true")):
        return False
    name = fold(name_of(data))
    if not any(name in ("", fold(creature.name)) for creature in search.found.creatures):
        search.add(fantasy_statblocks.read(data, in_fence="statblock" in data), 1)
    return True


def merged(data: Found, prose: Found) -> Found:
    """In the note's order, with a creature that is given twice read once."""
    creatures: dict[Any, Creature] = {}
    for creature in data.creatures:
        creatures.setdefault(_identity(creature), creature)
    others = [creature for creature in prose.creatures if _identity(creature) not in creatures]
    return Found(sorted([*creatures.values(), *others], key=lambda creature: creature.line), data.faults + prose.faults)


def _identity(creature: Creature) -> tuple[Any, ...]:
    return (fold(creature.name), *sorted(creature.attributes.items()))
