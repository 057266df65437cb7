"""Writes that either happen whole or do not happen."""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from npcgen.errors import NpcgenError


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "part of that path is a file" if isinstance(error, FileExistsError) else error.strerror
        raise NpcgenError(f"Cannot write {path}: {cause}.") from error


def check_writable(path: Path, *, replace: bool) -> None:
    """Refuse now what would otherwise fail after a long job."""
    with _blaming(path):
        if path.is_dir():
            raise NpcgenError(f"Cannot write {path}: it is a folder. Give a file name.")
        if path.is_file() and not replace:
            raise NpcgenError(f"{path} already exists and may hold your edits. Add --force to replace it.")
        parent = next(folder for folder in path.absolute().parents if folder.exists())
        if not parent.is_dir():
            raise NpcgenError(f"Cannot write {path}: {parent} is a file, not a folder.")
        if not path.exists() and not os.access(parent, os.W_OK):
            raise NpcgenError(f"Cannot write {path}: you may not write in {parent}.")


def save_files(files: Mapping[Path, bytes], *, replace: bool) -> list[Path]:
    for file in files:
        check_writable(file, replace=replace)
    write_files(files)
    return list(files)


def write_files(files: Mapping[Path, bytes]) -> None:
    """Write every file beside its place first, so that a full disk replaces none of them."""
    staged: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with _blaming(path):
                if path.exists() and not path.is_file():  # a pipe or a device has nothing to replace
                    path.write_bytes(data)
                    continue
                target = path.resolve()
                target.parent.mkdir(parents=True, exist_ok=True)
                staged[target] = target.with_name(f".{os.urandom(6).hex()}.part")
                write_flushed(staged[target], data)
                if target.exists():
                    staged[target].chmod(stat.S_IMODE(target.stat().st_mode))
        for target, temporary in staged.items():
            with _blaming(target):
                temporary.replace(target)
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


def write_flushed(path: Path, data: bytes) -> None:
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
