"""Walks parsed data of any shape, and reads each creature in it."""

from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from npcgen.convert.creature import Found
from npcgen.convert.structured import keys
from npcgen.convert.structured.choosing import numbers_for
from npcgen.convert.structured.finding import ScoreFinder, Scores, cannot_hold_scores, is_expected
from npcgen.convert.structured.formats import format_of
from npcgen.convert.structured.record import Record, Surroundings, Unreadable
from npcgen.convert.structured.records import flattened, looks_like_creature, name_of, read_record
from npcgen.convert.structured.values import Data, bare, first, label_of, text_of, unpacked
from npcgen.inputs.data import DEEPEST_NESTING

KeyPath = tuple[Any, ...]
Line = int | Callable[[], int]  # finding a line in JSON or YAML is slow, and so is left until there is a fault


class Search:
    """Gathers one file's creatures and faults in `found`."""

    def __init__(self, file: str, finder: ScoreFinder, forced: str | None, surroundings: Surroundings) -> None:
        self.file, self.finder, self.forced, self.surroundings = file, finder, forced, surroundings
        self.found = Found([], [])

    def walk(self, node: Any, line_at: Callable[[KeyPath], Line], path: KeyPath = ()) -> None:
        node = unpacked(node) if len(path) < DEEPEST_NESTING else None
        if isinstance(node, list):
            for place, child in enumerate(node):
                self.walk(child, line_at, (*path, place))
        elif (
            isinstance(node, dict)
            and not self._read_known(node, line_at(path))
            and not self._read_unknown(node, path, line_at(path))
        ):
            for key, child in node.items():
                if isinstance(child, dict | list | str) and not _holds_no_creature(key):
                    self.walk(child, line_at, (*path, key))

    def add(self, record: Record, line: Line) -> None:
        """Reads what is certainly meant as a creature, such as a table's row."""
        sets = self.finder.within(record.fields, anywhere=False) or self.finder.within(record.fields, anywhere=True)
        self._add(name_of(record.fields), record, sets[0] if sets else None, line)

    def fault(self, line: Line, name: str, why: object) -> None:
        number = line if isinstance(line, int) else line()
        self.found.faults.append(f"{self.file}:{number}: {name[:80] or 'Unnamed'}: {why}")

    def _read_known(self, node: Data, line: Line) -> bool:
        if (read := format_of(node)) is None:
            return False
        try:
            if record := read(node, self.surroundings):
                self.add(record, line)
        except Unreadable as why:
            self.fault(line, name_of(node), why)
        return True

    def _read_unknown(self, node: Data, path: KeyPath, line: Line) -> bool:
        if any(
            isinstance(child, dict) and bare(key) in keys.GROUPS and format_of(child) for key, child in node.items()
        ):
            return False  # it only wraps a creature
        name = name_of(node)
        sets = [scores for scores in self.finder.within(node, anywhere=bool(name)) if self._are_scores(scores, name)]
        if not name and (sets or len(node) > 1):
            name = _name_in_key(path) or text_of(first(node, keys.NAME_AT_A_PINCH) if sets else None)
        if not sets:
            if not (name and looks_like_creature(flattened(node))) or self._holds_creatures(node):
                return False
        elif _are_several_creatures(sets):
            return False
        self._add(name, Record(node), sets[0] if sets else None, line)
        return True

    def _are_scores(self, scores: Scores, name: str) -> bool:
        """Not a schema, nor `size`, `appearance` and `education` in words."""
        if name and len(scores.labelled) > 4:
            return True
        return any(len(numbers_for(scores, system, self.finder)) >= 2 for system in self.finder.games)

    def _holds_creatures(self, node: Data) -> bool:
        return any(
            bare(key) in keys.COLLECTIONS or (isinstance(child, dict) and format_of(child))
            for key, child in node.items()
        )

    def _add(self, name: str, record: Record, scores: Scores | None, line: Line) -> None:
        if not name:
            name = "Unnamed" if self.file == "standard input" else label_of(PurePath(self.file).stem) or "Unnamed"
            record.doubts.append(f"It has no name, so it is called {name}.")
        try:
            known_line = line if isinstance(line, int) else 0
            self.found.creatures.append(read_record(name, record, scores, self.finder, self.forced, known_line))
        except Unreadable as why:
            self.fault(line, name, why)


def _holds_no_creature(key: Any) -> bool:
    """Only a plain key is judged: `Min the Bold` and `Skill Trainer` are names."""
    return (
        bare(key) in keys.MODIFIERS
        or (not str(key)[:1].isupper() and cannot_hold_scores(key))
        or bare(key) in ("saves", "savingthrows")
    )


def _name_in_key(path: KeyPath) -> str:
    key = path[-1] if path else None
    if not isinstance(key, str) or bare(key) in (*keys.COLLECTIONS, *keys.GROUPS, *keys.SCORES, *keys.NAME_AT_A_PINCH):
        return ""
    return text_of(key) if " " in key or key[:1].isupper() else label_of(key)


def _are_several_creatures(sets: list[Scores]) -> bool:
    """`{name: Act 1, gate: {Ash: {str…}, Birch: {str…}}}` is not a creature called Act 1."""
    owners = {
        tuple(key for key in scores.path if bare(key) not in (*keys.GROUPS, *keys.SCORES, *keys.MODIFIERS))
        for scores in sets
    }
    if () in owners:
        return False
    return len(owners) > 1 or (is_expected(sets[0]) and str(sets[0].path[-2:][0])[:1].isupper())
