"""A disposable summary of each file, so that finding one NPC does not mean parsing them all."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from npcgen.model.document import lines_of, name_of, prose_of, references
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.store.campaign.settings import PRIVATE

_LAYOUT = 1
_FACTS = ("card", "archetype", "type", "age", "experience", "power", "genre", "rank")


class Summary(NamedTuple):
    id: str
    file: str
    kind: str  # `npc` or `plot`
    name: str
    role: str
    facts: dict[str, str]
    refers_to: list[str]
    lines: str  # their ids, split by spaces
    text: str


def summary_of(entry: Npc | Plot, file: str) -> Summary:
    facts = {name: getattr(entry, name) for name in _FACTS if hasattr(entry, name)}
    if isinstance(entry, Plot):
        kind, role, facts = "plot", entry.rank, facts | {"card": entry.significator}
    else:
        kind, role = "npc", entry.portrayal.role
    lines, text = " ".join(lines_of(entry)), "\n".join(prose_of(entry))
    return Summary(entry.id, file, kind, name_of(entry), role, facts, sorted(references(entry)), lines, text)


class Index:
    def __init__(self, folder: Path) -> None:
        self._path = folder / PRIVATE / "index.json"
        self._files: dict[str, Any] = {}
        self._changed = False
        with suppress(OSError, ValueError, LookupError, TypeError):
            saved = json.loads(self._path.read_bytes())
            self._files = dict(saved["files"]) if saved["layout"] == _LAYOUT else {}

    def get(self, name: str, stamp: list[int]) -> list[Summary] | None:
        with suppress(LookupError, TypeError, ValueError):
            saved, rows = self._files[name]
            return [Summary(*row) for row in rows] if saved == stamp else None
        return None

    def put(self, name: str, stamp: list[int], summaries: list[Summary]) -> None:
        self._files[name], self._changed = [stamp, summaries], True

    def save(self, present: Iterable[str]) -> None:
        """Best effort, and not atomic: a torn index fails to parse, and is rebuilt."""
        if self._changed:
            files = {name: self._files[name] for name in present if name in self._files}
            with suppress(OSError):
                self._path.write_text(json.dumps({"layout": _LAYOUT, "files": files}))
            self._changed = False
