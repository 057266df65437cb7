"""Changes to several files that happen whole, and can be taken back.

A change is first written in full to `pending.json`, with each file's old and new bytes. Then the files are replaced,
and the record moves into the history. A command that finds a pending record finishes it before anything else.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from npcgen.errors import NpcgenError
from npcgen.store.atomic import write_files
from npcgen.store.campaign.settings import PRIVATE

CHANGES_KEPT = 100

_PATIENCE_SECONDS = 120


class Edit(NamedTuple):
    """A file's bytes, or None where there is no file."""

    before: bytes | None
    after: bytes | None


class ChangedOnDisk(NpcgenError):
    """Someone else has changed a file since it was read."""


def current_bytes(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder, self._private = folder, folder / PRIVATE
        self._pending, self._history = self._private / "pending.json", self._private / "history"

    @property
    def unfinished(self) -> bool:
        return self._pending.exists()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """One command at a time. The system frees the lock if its holder is killed."""
        from filelock import FileLock, Timeout

        lock = FileLock(self._private / "lock", timeout=_PATIENCE_SECONDS)
        try:
            if not (self._private / ".gitignore").exists():
                self._private.mkdir(exist_ok=True)
                (self._private / ".gitignore").write_text("*\n")
            lock.acquire()
        except Timeout as error:
            raise NpcgenError(f"Another npcgen is still working in {self._folder}. Try again.") from error
        except OSError:  # a folder that cannot be written can still be read
            yield
            return
        try:
            if self.unfinished:
                self._recover()
            yield
        finally:
            lock.release()

    def commit(self, what: str, edits: Mapping[str, Edit], undoes: str = "") -> None:
        """`edits` are by path within the folder."""
        edits = {name: edit for name, edit in edits.items() if edit.before != edit.after}
        if not edits:
            return
        for name in self._not_as_before(edits):
            raise ChangedOnDisk(f"{self._folder / name} has just been changed by something else. Try again.")
        record = {
            "what": what,
            "undoes": undoes,
            "files": {name: list(map(_as_text, it)) for name, it in edits.items()},
        }
        write_files({self._pending: json.dumps(record).encode()})
        try:
            self._apply(edits)
        except BaseException:
            if not self._not_as_before(edits):  # nothing was replaced, so there is nothing to finish
                self._pending.unlink()
            raise
        self._close(undoes)

    def last_change(self) -> str | None:
        records = self._records()
        return self._read(records[-1])[0] if records else None

    def undo(self, *, force: bool) -> str:
        """Take back the last change, and say what it was."""
        records = self._records()
        if not records:
            raise NpcgenError(f"There is nothing to undo in {self._folder}.")
        what, _, edits = self._read(records[-1])
        back = {name: Edit(edit.after, edit.before) for name, edit in edits.items()}
        for name in self._not_as_before(back):
            now = current_bytes(self._folder / name)
            if not force:
                advice = "Add --force to undo it anyway, and keep your version beside it."
                raise NpcgenError(f"{self._folder / name} was edited after the last change ({what}). {advice}")
            self._set_aside(name, now)
            back[name] = back[name]._replace(before=now)
        self.commit(f"undo {what}", back, undoes=records[-1].name)
        records[-1].unlink(missing_ok=True)
        return what

    def _not_as_before(self, edits: Mapping[str, Edit]) -> list[str]:
        return [name for name, edit in edits.items() if current_bytes(self._folder / name) != edit.before]

    def _apply(self, edits: Mapping[str, Edit]) -> None:
        write_files({self._folder / name: edit.after for name, edit in edits.items() if edit.after is not None})
        for name in (name for name, edit in edits.items() if edit.after is None):
            (self._folder / name).unlink(missing_ok=True)

    def _recover(self) -> None:
        _, undoes, edits = self._read(self._pending)
        for name in self._not_as_before(edits):
            done = edits.pop(name).after
            if current_bytes(self._folder / name) != done:  # edited by hand since the interruption
                self._set_aside(name, done)
        for leftover in self._folder.rglob(".????????????.part"):
            leftover.unlink()
        self._apply(edits)
        self._close(undoes)

    def _set_aside(self, name: str, data: bytes | None) -> None:
        copies = (self._folder / f"{name}.{number}.bak" for number in range(1, 10**6))
        if data is not None:
            write_files({next(copy for copy in copies if not copy.exists()): data})

    def _close(self, undoes: str) -> None:
        if undoes:
            (self._history / Path(undoes).name).unlink(missing_ok=True)
            self._pending.unlink()
            return
        records = self._records()
        self._history.mkdir(exist_ok=True)
        self._pending.replace(self._history / f"{int(records[-1].stem) + 1 if records else 1:09}.json")
        for old in records[: 1 - CHANGES_KEPT]:
            with suppress(OSError):
                old.unlink()

    def _records(self) -> list[Path]:
        return sorted(self._history.glob("[0-9]" * 9 + ".json"))

    def _read(self, path: Path) -> tuple[str, str, dict[str, Edit]]:
        try:
            record = json.loads(path.read_bytes())
            edits = {name: Edit(*map(_as_bytes, sides)) for name, sides in record["files"].items()}
            # The folder may have come from someone else, with a record that points outside it.
            if all((self._folder / name).resolve().is_relative_to(self._folder.resolve()) for name in edits):
                return record["what"], record["undoes"], edits
        except (ValueError, LookupError, TypeError, AttributeError):
            pass
        raise NpcgenError(f"{path} is damaged. Delete it; your NPCs and plots are not in it.")


def _as_text(data: bytes | None) -> str | None:
    return None if data is None else data.decode(errors="surrogateescape")


def _as_bytes(text: str | None) -> bytes | None:
    return None if text is None else text.encode(errors="surrogateescape")
