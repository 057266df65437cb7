"""A row an NPC, as CSV."""

import csv
from io import StringIO

from npcgen.render.views.document import DocumentView
from npcgen.render.views.npc import NpcView
from npcgen.words import printable

_COLUMN_OF_ROW = {
    "Play": "manner",
    "Wants": "want",
    "Hitch": "hitches",
    "Drawback": "drawbacks",
    "Resolved": "resolved",
    "Tie": "ties",
}


def to_csv(document: DocumentView) -> str:
    rows = [_row(npc) for npc in document.npcs]
    table = StringIO()
    columns = list(dict.fromkeys(column for row in rows for column in row))
    writer = csv.writer(table)
    writer.writerow(map(_inert, columns))
    writer.writerows([_inert(row.get(column)) for column in columns] for row in rows)
    return table.getvalue()


def _row(npc: NpcView) -> dict[str, object]:
    cells: dict[str, object] = {
        "id": npc.id,
        "name": npc.name,
        "role": npc.role,
        "look": npc.look,
        "quote": npc.quote,
    }
    if npc.public:
        return cells
    lists: dict[str, list[str]] = {name: [] for name in ("manner", "want", "secret", "hook")}
    for row in npc.rows:
        note = f" ({row.note})" if row.label in ("Hitch", "Resolved") and row.note else ""
        lists.setdefault(_COLUMN_OF_ROW.get(row.label, row.label.lower()), []).append(row.text + note)
    lists[npc.groups_title.lower()] = [
        f"{it.name} ({', '.join(filter(None, (group.title, group.dice, group.detail)))}): {it.text} {it.terms}".strip()
        for group in npc.groups
        for it in group.abilities
    ]
    for section in (*npc.leading, *npc.sections):
        lists[section.title.lower()] = [f"{row.label}: {row.text}" for row in section.rows]
    joined = {column: " | ".join(items) for column, items in lists.items()}
    boxes = {box.name: int(box.number) for box in npc.boxes}
    return {**cells, **npc.facts, **joined, **boxes, "notes": npc.notes}


def _inert(cell: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which marks it as text."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@＝＋－＠") or text[:1] == "\t" else text
