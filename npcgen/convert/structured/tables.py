"""Rows and columns, from any sort of spreadsheet: a creature to a row, or a creature to a column."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import Any, NamedTuple

from npcgen.convert.structured import keys
from npcgen.convert.structured.finding import ScoreFinder, cannot_hold_scores
from npcgen.convert.structured.record import OwnDocument, Record
from npcgen.convert.structured.search import Search
from npcgen.convert.structured.values import Data, bare, first, key_words, number_of, text_of, unpacked

_LONGEST_HEADING = 60
_MACHINE_NUMBER = re.compile(r"-?[0-9]{1,5}\.0+|-?[0-9](?:\.[0-9]+)?[eE][-+]?0?[0-4]")
_SUMS = {"total", "totals", "sum", "average", "averages", "mean", "median", "subtotal", "grandtotal"}
_NAME_HEADINGS = (*keys.NAME, *keys.NAME_AT_A_PINCH)


class Row(NamedTuple):
    line: int
    cells: list[str]
    fault: str = ""


def is_header(cells: Iterable[str], finder: ScoreFinder) -> bool:
    short = [cell for cell in cells if 0 < len(cell) <= _LONGEST_HEADING and not cell[0].isdigit()]
    labels = {label.word for cell in short if (label := finder.label(cell))}
    if len(labels) > 1 and finder.are_enough(labels - {"size"}):
        return True
    words = set(map(bare, short))
    # Otherwise the scores are all in one column, or are missing.
    return has_name(short) and len(words & keys.KNOWN | words.intersection(keys.SCORES)) >= 3 - (
        "upp" in words or "stats" in words
    )


def has_name(cells: Iterable[str]) -> bool:
    return any(bare(cell) in _NAME_HEADINGS for cell in cells)


def label_column(rows: list[Row], finder: ScoreFinder) -> int | None:
    """The column of labels, if the table has a creature to a column."""
    columns = (place for place in range(4) if is_header(_column(rows, place), finder))
    return next(columns, None)


def _column(rows: list[Row], place: int) -> list[str]:
    return [row.cells[place] if place < len(row.cells) else "" for row in rows]


def read_table(rows: list[Row], search: Search) -> bool:
    """Whether the rows were a table of creatures."""
    rows = [row for row in rows if any(row.cells)]
    if not any(is_header(row.cells, search.finder) for row in rows):
        column = label_column(rows, search.finder)
        if column is None:
            return False
        for part in _stacked_tables(rows, column):
            _read_rows(_turned(part, column), search)
        return True
    _read_rows(rows, search)
    return True


def _stacked_tables(rows: list[Row], column: int) -> list[list[Row]]:
    parts: list[list[Row]] = [[]]
    named = False
    for row, label in zip(rows, _column(rows, column), strict=True):
        if bare(label) in keys.NAME:
            parts += [[]] if named else []
            named = True
        parts[-1].append(row)
    return parts


def _turned(rows: list[Row], column: int) -> list[Row]:
    rows = [row for row in rows if any(row.cells[column + 1 :]) or has_name(row.cells) or _is_label(row, column)]
    columns = zip_longest(*(row.cells[column:] for row in rows), fillvalue="")
    return [Row(rows[0].line, list(cells)) for cells in columns if any(cells) and not _are_bonuses(cells)]


def _are_bonuses(cells: tuple[str, ...]) -> bool:
    """A column of modifiers or saves beside a creature's scores is not another creature."""
    if any(bare(cell) in ("mod", "modifier", "save", "bonus") for cell in cells[:3]) and any(
        number_of(cell) is not None for cell in cells
    ):
        return True
    return not cells[0] and all(cell in ("", "0") or cell[0] in "+-−" for cell in cells)


def _is_label(row: Row, column: int) -> bool:
    return len(row.cells) > column and len(key_words(row.cells[column])) == 1 and row.cells[column].isupper()


def _read_rows(rows: list[Row], search: Search) -> None:
    headings: list[str] = []
    above: list[str] = []
    for row in rows:
        if is_header(row.cells, search.finder):
            if {"conflict_boon", "facet_boon"}.issubset(row.cells):
                raise OwnDocument(f"{search.file} is npcgen's own table. Use `npcgen export` on its YAML or JSON file.")
            headings = _headings(row.cells, above if not headings else [], search.finder)
        elif headings and (row.fault or sum(map(bool, row.cells)) > 1):  # a lone cell is a title or a footnote
            _read_row(row, headings, search)
        above = row.cells


def _headings(cells: list[str], above: list[str], finder: ScoreFinder) -> list[str]:
    """Distinct headings. A row above may group them, as `Saves` does over a second STR."""
    headings: dict[str, None] = {}
    group = ""
    is_grouped = sum(map(bool, above)) > 1 or (bool(above) and not above[0])
    for place, (cell, over) in enumerate(zip_longest(cells, above if is_grouped else [], fillvalue="")):
        group = over or group
        heading = cell or over or f"Column {place + 1}"
        if finder.label(cell) and (cannot_hold_scores(group) or bare(group) in keys.MODIFIERS):
            heading = f"{cell} {group}"
        headings[heading if heading not in headings else f"{heading} {place + 1}"] = None
    return list(headings)


def _read_row(row: Row, headings: list[str], search: Search) -> None:
    cells = row.cells + [""] * (len(headings) - len(row.cells))
    fields: Data = {heading: _value_in(cell) for heading, cell in zip(headings, cells, strict=False)}
    name = _name(fields)
    if row.fault:
        search.fault(row.line, name, row.fault)
    elif bare(name) not in _SUMS and not all(set(cell) <= set("-:= ") for cell in cells):
        extra = {"Notes": cells[len(headings) :]} if any(cells[len(headings) :]) else {}
        search.add(Record(extra | fields | ({"name": name} if first(fields, keys.NAME) is None else {})), row.line)


def _value_in(cell: str) -> Any:
    """Programs write 12 as `12.0` or `1.2E+01`, and a list as JSON."""
    return f"{float(cell):g}" if _MACHINE_NUMBER.fullmatch(cell) else unpacked(cell)


def _name(fields: Data) -> str:
    """From the column that is headed as a name, or else from the first that has words and no other meaning."""
    if any(bare(key) in keys.NAME for key in fields):
        return text_of(first(fields, keys.NAME))
    likely = [key for key in fields if bare(key) in _NAME_HEADINGS or "name" in key_words(key)]
    for key in likely or list(fields)[:3]:
        if bare(key) not in keys.KNOWN and (name := text_of(fields[key])) and number_of(name) is None:
            del fields[key]
            return name
    return ""
