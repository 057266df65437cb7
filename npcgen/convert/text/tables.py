"""Tables with a creature to a row, or to a column, written out as one block after another."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from npcgen.convert.text.lines import Line
from npcgen.convert.text.vocabulary import Vocabulary
from npcgen.words import fold

_SPACED_CELL = re.compile(r"\S+(?: \([^()]{1,12}\))?")
_HIT_DICE = {"hd", "hit dice"}
_FURTHEST_DESCRIPTION = 60


def unfold_tables(lines: list[Line], words: Vocabulary) -> list[Line]:
    lines = list(_with_spaced_tables(lines, words))
    unfolded: list[Line] = []
    end = 0
    for tabular, group in groupby(lines, key=lambda line: bool(line.cells)):
        rows = list(group)
        end += len(rows)
        for table in _tables(rows) if tabular else ():
            below = lines[end : end + _FURTHEST_DESCRIPTION]
            unfolded += _by_rows(table, words) or _by_columns(table, below, words) or table
        unfolded += () if tabular else rows
    return unfolded


def _tables(rows: list[Line]) -> Iterator[list[Line]]:
    starts = [at for at, row in enumerate(rows) if row.gap or not at]
    return (rows[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))


def _with_spaced_tables(lines: list[Line], words: Vocabulary) -> Iterator[Line]:
    """Give cells to a table that has only spaces between its columns, if it holds more than scores."""
    header: list[str] = []
    for line in lines:
        if line.cells or len(line.text) > 150:
            header = []
        elif _is_spaced_header(heads := line.text.split(), words):
            header = heads
            line = line._replace(cells=tuple(header), gap=True)
        elif header:
            cells = _SPACED_CELL.findall(line.text)
            spare = len(cells) - len(header)
            if spare >= 0 and sum(cell[0].isdigit() for cell in cells) * 2 >= len(header):
                line = line._replace(cells=(" ".join(cells[: spare + 1]), *cells[spare + 1 :]), gap=False)
            else:
                header = []
        yield line


def _is_spaced_header(heads: list[str], words: Vocabulary) -> bool:
    if len(heads) < 4 or not all(head[0].isupper() for head in heads):
        return False
    others = [head for head in heads if fold(head) not in words.attributes]
    return bool(others) and all(map(words.is_label, others)) and _names_scores(heads, words)


def _names_scores(heads: Sequence[str], words: Vocabulary) -> bool:
    folded = {fold(head).rstrip(":.") for head in heads}
    return len(folded & words.attributes) >= 3 or "upp" in folded or bool(folded & _HIT_DICE and len(folded) > 2)


def _by_rows(table: list[Line], words: Vocabulary) -> list[Line]:
    top = next((at for at, row in enumerate(table[:3]) if _names_scores(row.cells, words)), None)
    if top is None:
        return []
    heads, rows = table[top].cells, table[top + 1 :]
    others = [at for at, head in enumerate(heads) if fold(head).rstrip(":.") not in words.attributes]
    if not others or not rows or any(re.search(r"\d", head) for head in heads if fold(head) != "thac0"):
        return []
    if any(fold(cell) in words.among_scores for cell in (*rows[0].cells, *heads[1:]) if fold(cell) != "save"):
        return []
    named = next((at for at in others if fold(heads[at]) == "name"), 0 if others[0] == 0 else None)
    if named is not None and not re.search(r"[^\W\d]|#", "".join(rows[0].cells[named : named + 1])):
        named = named if len(rows) > 1 else None
    lines = table[:top]
    for row in rows:
        pairs = list(zip(heads, row.cells, strict=False))
        if named is not None and named < len(pairs):
            if pairs[named][1] == heads[named] or not any(row.cells[named + 1 :]):
                continue  # the header again, or the heading of a group
            lines.append(_name_line(row.number, pairs.pop(named)[1]))
        lines += _field_lines([(row.number, head, cell) for head, cell in pairs], words)
    return lines if named is None else [*lines, _end(table[-1].number)]


def _by_columns(table: list[Line], below: list[Line], words: Vocabulary) -> list[Line]:
    names, rows = table[0].cells, table[1:]
    heads = [row.cells[0] for row in rows]
    listed = any(fold(head).rstrip(":") in ("abilities", "characteristics", "attributes") for head in heads)
    if fold(names[0]).rstrip(":") in words.attributes or not (listed or _names_scores(heads, words)):
        return []
    width = max(len(row.cells) for row in rows)
    names = ("", *names) if len(names) == width - 1 else names
    if not 3 <= width == len(names) <= 100 or not all(_could_name(name, words) for name in names[1:]):
        return []
    lines = []
    for column, name in enumerate(names[1:], 1):
        fields = [(row.number, row.cells[0], row.cells[min(column, len(row.cells) - 1)]) for row in rows]
        lines += [_name_line(table[0].number, name), *_field_lines(fields, words)]
        lines += _descriptions(" ".join(cell for *_, cell in fields).lower(), below)
    return [*lines, _end(table[-1].number)]


def _could_name(cell: str, words: Vocabulary) -> bool:
    folded = fold(cell).rstrip(".:")
    label = words.opening_label(cell)
    if folded in words.among_scores or folded in words.attributes or (label and label.numeric):
        return False
    return bool(cell) and cell[0] not in "+-"


def _descriptions(column: str, below: list[Line]) -> list[Line]:
    """The paragraphs under a table that describe an ability which this column names."""
    described: dict[str, Line] = {}
    for line in below:
        if (found := re.match(r"(.{3,40}) \((?:Ex|Su|Sp)\)", line.text)) and found[1].lower() in column:
            described.setdefault(found[1], line)
    return list(described.values())


def _field_lines(fields: list[tuple[int, str, str]], words: Vocabulary) -> list[Line]:
    """With the scores side by side, wherever their columns were."""
    fields = sorted(fields, key=lambda field: fold(field[1]).rstrip(":.") not in words.attributes or _is_word(field[2]))
    return [
        Line(number, f"{head.rstrip(':')}: {cell}" if head else cell, lead=head and f"{head.rstrip(':')}:")
        for number, head, cell in fields
        if cell
    ]


def _is_word(cell: str) -> bool:
    return len(cell) > 1 and cell.isalpha()


def _name_line(number: int, name: str) -> Line:
    return Line(number, f"Name: {name}", gap=True, apart=True)


def _end(number: int) -> Line:
    return Line(number, "—", gap=True, apart=True)
