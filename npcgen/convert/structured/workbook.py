"""Excel workbooks as rows of text, within the limit on size."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from npcgen.convert.structured.tables import Row
from npcgen.errors import NpcgenError
from npcgen.inputs.text import LARGEST_INPUT


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def sheets_in(data: bytes, name: str) -> list[tuple[str, list[Row]]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # Unpacking stops at a member's stated size, so the sum can be trusted.
            if sum(member.file_size for member in archive.infolist()) > LARGEST_INPUT:
                raise _too_large(name)
        with warnings.catch_warnings(action="ignore"):
            return list(_sheets(data, name))
    except NpcgenError:
        raise
    except Exception as error:  # openpyxl meets a damaged file with whichever error comes first
        raise NpcgenError(f"{name} is a damaged workbook. Open it and save it again, as xlsx or CSV.") from error


def _sheets(data: bytes, name: str) -> Iterator[tuple[str, list[Row]]]:
    from openpyxl import load_workbook

    size = 0
    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets:
        sheet.reset_dimensions()
        rows = []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells = [_cell_text(value) for value in values]
            # A small file can place one cell very far out, or repeat one long text very often.
            size += 16 + 8 * len(cells) + sum(map(len, cells))
            if size > LARGEST_INPUT:
                raise _too_large(name)
            if any(cells):
                rows.append(Row(line, cells))
        yield sheet.title, rows


def _cell_text(value: Any) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value).strip()


def _too_large(name: str) -> NpcgenError:
    return NpcgenError(f"{name} unpacks to over {LARGEST_INPUT // 2**20} MB. Split it into smaller files.")
