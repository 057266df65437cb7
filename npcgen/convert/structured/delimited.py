"""CSV and its cousins, whatever the delimiter."""

import csv
import io
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from npcgen.convert.structured.finding import ScoreFinder
from npcgen.convert.structured.tables import Row, has_name, is_header, label_column
from npcgen.inputs.text import LARGEST_INPUT

_DELIMITERS = "\t;,|"
_ROWS_TO_SAMPLE = 200


class Layout(NamedTuple):
    delimiter: str
    is_plainly_a_table: bool  # and not a stat block or a note that has a table in it


def layout_of(text: str, finder: ScoreFinder) -> Layout | None:
    """Found by the headings, since title rows and commas in prose mislead a count of characters."""
    sample = "\n".join(text.split("\n", _ROWS_TO_SAMPLE)[:_ROWS_TO_SAMPLE])
    for delimiter in filter(sample.__contains__, _DELIMITERS):
        rows = [row for row in islice(_rows(sample, delimiter), _ROWS_TO_SAMPLE) if any(row.cells)]
        header = next((row for row in rows if is_header(row.cells, finder)), None)
        if header:
            below = [row for row in rows if row.line >= header.line]
            full = sum(2 * len(row.cells) > len(header.cells) for row in below)
            return Layout(delimiter, has_name(header.cells) and 2 * full > len(below) and delimiter != "|")
        column = label_column([row for row in rows if len(row.cells) > 1], finder)
        if column is not None:
            is_even = len({len(row.cells) for row in rows[1:]}) == 1
            return Layout(delimiter, is_even and has_name(row.cells[column] for row in rows if row.cells[column:]))
    return None


def rows_of(text: str, delimiter: str, finder: ScoreFinder) -> list[Row]:
    """With a fault on each row whose cells have slipped from under their headings."""
    rows, width = [], 0
    for row in _rows(text, delimiter):
        if is_header(row.cells, finder):
            width = len(row.cells)
        elif width and any(row.cells[width:]):
            why = f"its row has {len(row.cells)} cells under {width} headings"
            row = row._replace(fault=f"{why}. Put quotes round any cell that holds {delimiter!r}.")
        elif width and any(_is_swallowed_row(cell, delimiter, width) for cell in row.cells):
            row = row._replace(fault="a quotation mark is not closed, so the rows below run into it. Close it.")
        rows.append(row)
    return rows


def rosters_in(rows: list[Row], finder: ScoreFinder) -> list[Row]:
    """Among other text, the rows of tables that have a column of names and columns of scores."""
    kept, width = [], 0
    for row in rows:
        if has_name(row.cells) and sum(finder.label(cell) is not None for cell in row.cells) > 2:
            width = len(row.cells)
        if width and len(row.cells) == width:
            kept.append(row)
        else:
            width = 0
    return kept


def _is_swallowed_row(cell: str, delimiter: str, width: int) -> bool:
    lines = cell.split("\n")[1:]
    return any(
        line.count(delimiter) >= width - 1 and sum(map(str.isdigit, line.split(delimiter))) > 2 for line in lines
    )


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    csv.field_size_limit(LARGEST_INPUT)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield Row(line, [cell.strip() for cell in cells])
        line = reader.line_num + 1
