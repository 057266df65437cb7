"""Gathers a block's lines into fields, features and notes, joining those that were wrapped."""

import re

from npcgen.convert.text.blocks import Block
from npcgen.convert.text.fields import Entry, split_fields
from npcgen.convert.text.headers import header
from npcgen.convert.text.leads import named
from npcgen.convert.text.lines import Line
from npcgen.convert.text.vocabulary import Label, Vocabulary
from npcgen.words import fold

_SPELLS = re.compile(r"((?:[A-Z][\w-]+ ){0,3}(?:Spells(?: Known| Prepared)?|Spell-Like Abilities|Rituals)):? (?=\(|DC)")
_RULES = re.compile(r"\bDC\b|saving throw|\d+d\d+|\b(?:target|creature|damage|action|save)\b")
_COUNT_FIRST = re.compile(r"(?i)\b(\d+) ?(HP|Armou?r|hit protection)\b(?! ?\d)")
_LEVELS = re.compile(r"(?:[A-Z][^,\d]{1,40}[- ]\d(?:[,.]? ?|$)){2,}|[A-Z][^,\d]{1,40}-\d")
_ENDINGS = (".", "!", "?", '."', ".”", ".)")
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
        if not kind and self._section in ("traits", "actions", "attacks", "powers") and line.level > 3:
            return self._start(Entry(line.text, [""], section=self._heading))
        self._section, self._open, self.paragraphs = kind or "notes", None, 0
        self._heading = "powers" if kind == "powers" else "attacks" if kind == "attacks" else line.text.rstrip(":")
        return True

    def _header(self, line: Line) -> bool:
        found = None if self._headed or self._section or len(self.entries) > 25 else header(line.text, self._words)
        if not found:
            return False
        self._headed = True
        for role, value in found._asdict().items():
            label = Label("", "Alignment") if role == "alignment" else Label(role)
            self.entries += [Entry(role.capitalize(), [value], label)] if value else []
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
        if not found or not label or not self._is_field(line, text, found, label):
            return False
        return self._start(*split_fields(text, None, self._words, self._game)[1])

    def _is_field(self, line: Line, text: str, found: re.Match[str], label: Label) -> bool:
        rest = text[found.end() :]
        if line.lead and text == line.text and line.lead.rstrip(":") != found[0] and not label.numeric:
            return False
        marked = rest.startswith(":") or bool(line.lead) or bool(line.cells)
        if self._section in ("traits", "actions", "attacks", "powers"):
            return (
                marked
                and not line.bullet
                and not line.lead.endswith(".")
                and label.kept_as != "Damage"
                and (rest.startswith(":") or line.lead == found[0])
            )
        if marked:
            return not line.lead.endswith(".")
        if found[0].islower() and found[0] != "hp" and self._open and not line.gap:
            return False
        if not label.numeric and (rest.endswith(".") and (line.bullet or re.match(r"[^.:,\d]{0,30}\. [A-Z]", rest))):
            return False  # `Shadow Stealth. While in dim light…`
        above = self._open
        if above and above.name and not above.label and not above.parts[-1].endswith(_ENDINGS) and not line.gap:
            return self._form == "modifiers" or "%" in above.parts[0]
        wrapped = above and above.parts[-1].lower().endswith((",", "passive"))
        return not (wrapped and above and above.label and not above.label.numeric and self._form != "inferred")

    def _feature(self, line: Line) -> bool:
        above = self._open
        if above and above.name and self._words.goes_on.match(line.text):
            return False
        marked = line.lead or line.bullet or line.gap or line.cells
        if above and not marked:
            tail = above.parts[-1]
            listing = bool(above.label) or "%" in above.parts[0] or self._words.goes_on.match(tail)
            if tail.endswith(",") or not tail or not (tail.endswith((*_ENDINGS, ")")) or listing or not above.name):
                return False
        if above and above.label and above.label.role == "skills" and re.match(r"[^:.]*\d ?%", line.text[:60]):
            return False
        found = named(line, unpunctuated=self._form == "modifiers")
        if not found and self._form != "digits" and len(line.cells) == 2 and all(line.cells):
            return self._start(Entry(line.cells[0], [line.cells[1]], Label("", line.cells[0].rstrip(":"))))
        if not found:
            return False
        name, text = found
        in_list = self._section in ("traits", "actions", "attacks", "powers")
        stated = text.endswith(_ENDINGS) or len(text) > 40 or line.text[len(name) :].startswith(".") or "%" in text
        if (not in_list and not stated and not line.bullet and self._form != "modifiers") or (
            (self._section == "notes" or self.paragraphs)
            and not name.endswith(")")
            and not (line.lead or line.bullet or in_list)
        ):
            return self._start(Entry(name, [text], Label("", name)))
        return self._start(Entry(name, [text], section=self._heading if in_list else ""))

    def _continuation(self, line: Line) -> bool:
        above = self._open
        if above is None:
            return False
        tail = above.parts[-1]
        goes_on = (
            not tail or tail.endswith((",", ":", ";")) or line.text[0].islower() or self._words.goes_on.match(line.text)
        )
        if above.label:
            is_list = above.label.role in ("skills", "spells") and line.bullet and not line.text.endswith(".")
            is_prose = (
                len(line.text) > 40 and line.text[0].isupper() and (line.text.endswith(".") or above.label.numeric)
            )
            is_prose = (
                is_prose and (above.label.numeric or tail.endswith(_ENDINGS)) and above.label.kept_as != "Tactics"
            )
            if not (goes_on or is_list) and (
                line.gap or line.bullet or is_prose or (self._form == "digits" and above.label.numeric)
            ):
                return False
            more, fields = split_fields(line.text, above, self._words, self._game)
            above.parts.append(f", {more}" if is_list and tail else more)
            return self._start(*fields) if fields else True
        if above.name:
            goes_on = (
                goes_on or line.bullet and above.parts[0].endswith(":") or (not line.lead and _RULES.search(line.text))
            )
        if not goes_on and (line.gap or line.bullet):
            return False
        above.parts.append(line.text)
        return True
