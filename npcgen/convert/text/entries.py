"""Gathers a block's lines into fields, features and notes, joining those that were wrapped."""

import re

from npcgen.convert.text.blocks import Block
from npcgen.convert.text.fields import Entry, split_fields
from npcgen.convert.text.headers import header
from npcgen.convert.text.leads import named
from npcgen.convert.text.lines import Line
from npcgen.convert.text.vocabulary import Label, Vocabulary
from npcgen.convert.text.wrapping import ENDINGS, continues, is_field, is_field_among_features, may_start_feature
from npcgen.words import fold

_SPELLS = re.compile(r"((?:[A-Z][\w-]+ ){0,3}(?:Spells(?: Known| Prepared)?|Spell-Like Abilities|Rituals)):? (?=\(|DC)")
_COUNT_FIRST = re.compile(r"(?i)\b(\d+) ?(HP|Armou?r|hit protection)\b(?! ?\d)")
_LEVELS = re.compile(r"(?:[A-Z][^,\d]{1,40}[- ]\d(?:[,.]? ?|$)){2,}|[A-Z][^,\d]{1,40}-\d")
_TAGS = re.compile(r"(?:[A-Z][A-Za-z-]{0,20}(?:,? |$)){1,10}")
_FEATURE_SECTIONS = ("traits", "actions", "attacks", "powers")
_MOST_PARAGRAPHS_OF_NOTES = 2


def gather(block: Block, words: Vocabulary, game: str) -> list[Entry]:
    gathering = _Gathering(words, game)
    for line in block.lines:
        gathering.add(line)
        # With no heading to bound it, a block ends where the prose around it takes over.
        if not block.level and gathering.paragraphs > _MOST_PARAGRAPHS_OF_NOTES:
            return gathering.entries[:-1]
    return gathering.entries


class _Gathering:
    def __init__(self, words: Vocabulary, game: str) -> None:
        self.entries: list[Entry] = []
        self.paragraphs = 0
        self._words, self._game, self._form = words, game, words.games[game].scores
        self._open: Entry | None = None
        self._heading = self._section = ""
        self._columns: tuple[str, ...] = ()
        self._headed = False

    def add(self, line: Line) -> None:
        """Offer the line to each way of reading it, from the surest down."""
        if self._is_debris(line):
            return
        readings = (self._table_row, self._new_section, self._header, self._field, self._feature, self._continuation)
        if not any(reading(line) for reading in readings):
            self.paragraphs += line.gap and not line.bullet and any(entry.name for entry in self.entries[:5])
            self._start(Entry("", [line.text], section="bullet" if line.bullet else ""))

    def _start(self, *entries: Entry) -> bool:
        self.entries += entries
        self._open = entries[-1]
        return True

    def _is_debris(self, line: Line) -> bool:
        """What is left of a table of scores, or a page's number."""
        if len(line.text) > 60 or (self._open and self._open.label and not self._open.parts[-1]):
            return False
        return all(word in self._words.among_scores for word in re.findall(r"[^\W\d]+", fold(line.text))) and (
            line.gap or not self._open or not line.text.endswith((".", ")", "%", ",")) or line.text[0].isalpha()
        )

    def _table_row(self, line: Line) -> bool:
        """A table of weapons or of hit locations."""
        heads = [fold(cell) for cell in line.cells]
        if len(heads) > 2 and ({"damage", "location"} & set(heads)) and not any(map(str.isdigit, heads)):
            self._columns, self._open = line.cells, None
            return True
        if len(line.cells) < 3 or not self._columns:
            self._columns = ()
            return False
        if "damage" not in map(fold, self._columns):
            return self._start(Entry("Hit locations", [line.text], Label("", "Hit locations")))
        pairs = zip(self._columns[1:], line.cells[1:], strict=False)
        text = "; ".join(f"{head} {cell}" for head, cell in pairs if cell.strip("-—–"))
        return self._start(Entry(line.cells[0], [text], section="attacks"))

    def _new_section(self, line: Line) -> bool:
        kind = self._words.section(line.text)
        if kind and self._game == "symbaroum" and self._words.is_label(line.text) and not line.level:
            return False
        if not kind and (not line.level or self._words.is_label(line.text) or header(line.text, self._words)):
            return False
        if not kind and self._section in _FEATURE_SECTIONS and line.level > 3:
            return self._start(Entry(line.text, [""], section=self._heading))
        self._section, self._open, self.paragraphs = kind or "notes", None, 0
        self._heading = "powers" if kind == "powers" else "attacks" if kind == "attacks" else line.text.rstrip(":")
        return True

    def _header(self, line: Line) -> bool:
        if self._tags(line):
            return True
        found = None if self._headed or self._section or len(self.entries) > 25 else header(line.text, self._words)
        if not found:
            return False
        self._headed = True
        for role, value in found._asdict().items():
            label = Label("", "Alignment") if role == "alignment" else Label(role)
            self.entries += [Entry(role.capitalize(), [value], label)] if value else []
        self._open = None
        return True

    def _tags(self, line: Line) -> bool:
        """Pathfinder 2e's tags stand before its first field, in any order, and on a web page one to a line."""
        if self._form != "modifiers" or len(self.entries) > 25 or not _TAGS.fullmatch(line.text):
            return False
        if self._words.is_label(line.text) or any(entry.label and not entry.label.role for entry in self.entries):
            return False
        self.entries.append(Entry("Tags", [line.text], Label("tags")))
        self._open = None
        return True

    def _field(self, line: Line) -> bool:
        text = _COUNT_FIRST.sub(r"\2: \1", line.text) if _COUNT_FIRST.match(line.text) else line.text
        if spells := _SPELLS.match(text):
            return self._start(Entry(spells[1], [text[spells.end() :]], Label("spells")))
        if self._form == "digits" and not self._words.opening_label(text) and _LEVELS.fullmatch(text[:400]):
            return self._start(Entry("Skills", [text], Label("skills")))
        found = self._words.field.match(text)
        label = self._words.label(found, self._game) if found else None
        if not found or not label:
            return False
        if self._section in _FEATURE_SECTIONS:
            if not is_field_among_features(line, found, label):
                return False
        elif not is_field(line, found, label, self._open, self._form):
            return False
        return self._start(*split_fields(text, None, self._words, self._game)[1])

    def _feature(self, line: Line) -> bool:
        if self._open and not may_start_feature(line, self._open, self._words):
            return False
        found = named(line, unpunctuated=self._form == "modifiers")
        if not found:
            is_pair = self._form != "digits" and len(line.cells) == 2 and all(line.cells)
            return is_pair and self._detail(line.cells[0].rstrip(":"), line.cells[1])
        name, text = found
        if self._section in _FEATURE_SECTIONS:
            return self._start(Entry(name, [text], section=self._heading))
        stated = text.endswith(ENDINGS) or len(text) > 40 or line.text[len(name) :].startswith(".") or "%" in text
        among_notes = self._section == "notes" or self.paragraphs
        if not (stated or line.bullet or self._form == "modifiers"):
            return self._detail(name, text)
        if among_notes and not (name.endswith(")") or line.lead or line.bullet or "%" in text[:5]):
            return self._detail(name, text)
        return self._start(Entry(name, [text]))

    def _detail(self, label: str, text: str) -> bool:
        return self._start(
            Entry(label, [text], Label("", label.capitalize() if label.isupper() and len(label) > 4 else label))
        )

    def _continuation(self, line: Line) -> bool:
        above = self._open
        if above is None or not continues(line, above, self._words):
            return False
        if not above.label:
            above.parts.append(line.text)
            return True
        more, fields = split_fields(line.text, above, self._words, self._game)
        above.parts.append(f", {more}" if line.bullet and above.parts[-1] else more)
        return self._start(*fields) if fields else True
