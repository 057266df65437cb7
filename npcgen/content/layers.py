"""Many YAML files merged into one tree, which remembers where each key came from."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from npcgen.errors import NpcgenError
from npcgen.inputs.data import parse_yaml
from npcgen.inputs.faults import Fault
from npcgen.inputs.positions import LineFinder
from npcgen.inputs.text import decode
from npcgen.model.conversion import Conversion
from npcgen.model.plot_tables import PlotTables
from npcgen.model.rules import Rules
from npcgen.model.table import Table

SHARED = "shared"
WRITING = "writing"

# The tables, in the sections that commands load apart.
TABLE_SETS: dict[str, type[Table]] = {"rules": Rules, "conversion": Conversion, "plotting": PlotTables}
TABLE_NAMES = [name for tables in TABLE_SETS.values() for name in tables.model_fields]


class Layers:
    """Rule tables lie at the top of `tree`, and everything else under `writing` and its genre."""

    def __init__(self, sources: Iterable[tuple[Path, bytes]]) -> None:
        self.tree: dict[str, Any] = {WRITING: {}}
        self.unreadable: list[str] = []
        self._files: list[tuple[Path, str, LineFinder, int]] = []
        for path, data in sources:
            text = decode(data)
            try:
                for number, document in enumerate(parse_yaml(text, str(path))):
                    self._add(path, document, LineFinder(text), number)
            except NpcgenError as error:
                self.unreadable.append(str(error))

    def _add(self, path: Path, document: Any, finder: LineFinder, number: int) -> None:
        if not isinstance(document, dict):
            raise NpcgenError(f"{path}:1: this needs keys such as 'quote:' or 'names:' at the top.")
        genre = str(document.pop("genre", None) or SHARED).lower()
        self._files.append((path, genre, finder, number))
        tables = {key: document.pop(key) for key in TABLE_NAMES if key in document}
        _merge(self.tree, tables | ({WRITING: {genre: document}} if document else {}))

    def locate(self, fault: Fault) -> str:
        """`file:line: message`, from the last file that holds most of the fault's path."""
        path, files = fault.path, self._files
        if path[0] == WRITING:
            files = [file for file in files if file[1] == path[1]]
            path = path[2:] or ("genre",)
        places = [(*finder.find(path, number), file) for file, _, finder, number in reversed(files)]
        line, _, file = max(places, key=lambda place: place[1])
        return f"{file}:{line}: {fault.message}"


def _merge(base: dict[Any, Any], layer: dict[Any, Any]) -> None:
    """Mappings merge key by key, `null` removes, and anything else replaces."""
    for key, value in layer.items():
        if value is None:
            base.pop(key, None)
        elif isinstance(value, dict):
            if not isinstance(base.get(key), dict):
                # A line given as bare text may gain an age or tags from a later file.
                base[key] = {"text": base[key]} if isinstance(base.get(key), str) else {}
            _merge(base[key], value)
        else:
            base[key] = value
