"""The one way in: a file's bytes to the creatures in it. Content decides the reader, and the name is a hint."""

import re
from pathlib import Path, PurePath

from npcgen.convert.creature import Found
from npcgen.convert.structured.binary import refuse_binary
from npcgen.convert.structured.delimited import layout_of, rosters_in, rows_of
from npcgen.convert.structured.documents import read_json, read_yaml
from npcgen.convert.structured.finding import ScoreFinder
from npcgen.convert.structured.notes import FENCE, FRONT_MATTER, merged, read_note
from npcgen.convert.structured.record import OwnDocument, Surroundings
from npcgen.convert.structured.search import Search
from npcgen.convert.structured.tables import has_name, read_table
from npcgen.convert.structured.workbook import is_workbook, sheets_in
from npcgen.errors import NpcgenError
from npcgen.inputs.text import decode
from npcgen.model.conversion import Conversion

_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")
_PLAIN_FENCE = re.compile(r"(\s*+)```(?!statblock)\w*(?=\n)")
_OWN_SHEET = re.compile(r" · Scale -?\d+ · (?:Conflict|Personality) \d")
_JSON = re.compile(r'(?:\s|//[^\n]*\n|/\*[^*]*\*/)*+(?:\[\s*+)*+\{(?:\s|//[^\n]*\n)*+["}]')
_YAML = re.compile(r"""(?:\s|#[^\n]*\n|%YAML[^\n]*\n|---\s|-\s|[\[{])*+["']?[\w$][^\n:,\t]{0,60}:\s""")
# A stat block of `Label: value` lines is YAML only by accident. These are what YAML has and it has not.
_PLAINLY_YAML = re.compile(
    r"""(?m)^(?:- +| +)?["']?[a-z_]+["']?:(?: |$)|:\n +[\w"-]|^- [\w ]{1,30}: .*\n  \w|: [\[{]"""
)


def read_creatures(
    data: bytes, name: str, conversion: Conversion, forced: str | None = None, folder: Path | None = None
) -> Found:
    """`forced` is a game's key. `folder` is where the file lies, for formats that are spread over several."""
    file = _File(name, conversion, forced, folder)
    if is_workbook(data):
        return file.workbook(data)
    refuse_binary(data, name)
    text = _unfenced(decode(data).rstrip("\0\x1a"))
    if _OWN_SHEET.search(text):
        raise NpcgenError(f"{name} is a sheet that npcgen made. Use `npcgen export` on its YAML or JSON file.")
    if _JSON.match(text):
        return file.json(text)
    if _is_note(text, file.suffix):
        return file.note(text)
    return file.yaml(text) or file.table(text) or file.prose(text)


def _unfenced(text: str) -> str:
    """Without a terminal's colours, or the one fence that a chat puts round a whole paste."""
    text = _COLOUR.sub("", text)
    if text.count("```") == 2 and text.rstrip().endswith("```") and (opening := _PLAIN_FENCE.match(text)):
        return opening[1] + text[opening.end() : text.rindex("```")]
    return text


def _is_note(text: str, suffix: str) -> bool:
    if suffix in (".yaml", ".yml"):
        return False
    if ("```" in text or "~~~" in text) and FENCE.search(text):
        return True
    front = FRONT_MATTER.match(text)
    return bool(front) and (suffix == ".md" or not re.match(r"\s*+(?:- )?\w+:\s", text[front.end() if front else 0 :]))


class _File:
    """Each way to read a file. Those that may give None do so when the file is not of their sort."""

    def __init__(self, name: str, conversion: Conversion, forced: str | None, folder: Path | None) -> None:
        self.name, self.conversion, self.forced, self.folder = name, conversion, forced, folder
        self.suffix = PurePath(name).suffix.lower()
        self.finder = ScoreFinder(conversion)

    def _search(self, name: str = "") -> Search:
        return Search(name or self.name, self.finder, self.forced, Surroundings([], self.folder))

    def prose(self, text: str, name: str = "") -> Found:
        from npcgen.convert.text.reader import read_blocks  # its patterns take a while to compile

        return read_blocks(text, name or self.name, self.conversion, self.forced)

    def json(self, text: str) -> Found:
        read_json(text, search := self._search())
        return search.found

    def note(self, text: str) -> Found:
        rest = read_note(text, search := self._search())
        prose = self.table(rest) or self.prose(rest)
        return merged(search.found, prose)

    def yaml(self, text: str) -> Found | None:
        is_named = self.suffix in (".yaml", ".yml", ".json")
        if not _YAML.match(text):
            return self.json(text) if self.suffix == ".json" and text.lstrip().startswith(("{", "[")) else None
        if not is_named and not _PLAINLY_YAML.search(text) and (prose := self.prose(text)).creatures:
            return prose
        try:
            read_yaml(text, search := self._search())
        except OwnDocument:
            raise
        except NpcgenError:
            if is_named:
                raise
            return None
        return (
            search.found
            if search.found.creatures or (search.found.faults and is_named)
            else self._or_prose(search.found, text)
        )

    def _or_prose(self, found: Found, text: str) -> Found | None:
        if not found.faults:
            return None
        prose = self.prose(text)
        return prose if prose.creatures else found

    def table(self, text: str) -> Found | None:
        layout = layout_of(text, self.finder)
        if layout is None:
            return None
        rows, search = rows_of(text, layout.delimiter, self.finder), self._search()
        if layout.is_plainly_a_table or self.suffix in (".csv", ".tsv", ".tab"):
            read_table(rows, search)
            return search.found if search.found.creatures else self._or_prose(search.found, text)
        if rosters := rosters_in(rows, self.finder):
            read_table(rosters, search)
            taken = {row.line for row in rosters}
            rest = "\n".join("" if place in taken else line for place, line in enumerate(text.split("\n"), 1))
            return (
                merged(search.found, self.prose(rest)) if search.found.creatures else self._or_prose(search.found, text)
            )
        prose = self.prose(text)
        read_table(rows, search)
        is_named = not prose.creatures or any(has_name(row.cells[:2]) for row in rows)
        is_better = is_named and not search.found.faults and len(search.found.creatures) > len(prose.creatures)
        return search.found if is_better else prose

    def workbook(self, data: bytes) -> Found:
        found = Found([], [])
        sheets = sheets_in(data, self.name)
        for title, rows in sheets:
            search = self._search(f"{self.name} [{title}]" if len(sheets) > 1 else "")
            if not read_table(rows, search):
                search.found = self.prose("\n".join("\t".join(row.cells).strip() for row in rows), search.file)
            found.creatures.extend(search.found.creatures)
            found.faults.extend(search.found.faults)
        return found
