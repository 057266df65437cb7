"""Checked content, kept between runs: parsing the YAML at every start would take seconds.

Each section is a file of its own, so that a command reads only what it uses.
"""

import os
import pickle
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha1
from pathlib import Path
from typing import Any
from zlib import adler32

from pydantic.version import VERSION as PYDANTIC_VERSION

from npcgen.content.folders import cache_folder

_KEPT = 8
_PACKAGE = Path(__file__).parent.parent


def cache_key(sources: Iterable[bytes]) -> str:
    """A hash of the sources, and of the code that gives them their shape."""
    code = sorted(file for layer in ("model", "content", "inputs") for file in (_PACKAGE / layer).glob("*.py"))
    digest = sha1(f"{sys.version} {PYDANTIC_VERSION}".encode(), usedforsecurity=False)
    for data in (*sources, *(file.read_bytes() for file in code)):
        digest.update(len(data).to_bytes(8))
        digest.update(data)
    return digest.hexdigest()


def read_section(key: str, name: str) -> Any:
    """None if it is absent or torn."""
    try:
        data = memoryview(_path(key, name).read_bytes())
    except (OSError, RuntimeError):
        return None
    return pickle.loads(data[4:]) if data[:4] == _checksum(data[4:]) else None


def write_sections(key: str, sections: Mapping[str, object]) -> None:
    """Best effort: npcgen works without a cache."""
    import shutil

    with suppress(OSError, RuntimeError):
        cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        for name, section in sections.items():
            data = pickle.dumps(section)
            _path(key, name).parent.mkdir(exist_ok=True)
            _path(key, name).write_bytes(_checksum(data) + data)
        for stale in sorted(cache_folder().glob("content-*"), key=os.path.getmtime)[:-_KEPT]:
            shutil.rmtree(stale, ignore_errors=True)


def _path(key: str, name: str) -> Path:
    # In hex, since a pack names its own genres.
    return cache_folder() / f"content-{key}" / name.encode().hex()[:200]


def _checksum(data: bytes | memoryview) -> bytes:
    return adler32(data).to_bytes(4)
