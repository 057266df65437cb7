"""Checked content, kept between runs: parsing the YAML at every start would take a second."""

import os
import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha1
from pathlib import Path

from pydantic.version import VERSION as PYDANTIC_VERSION

from npcgen.content.folders import cache_folder

# Each section is pickled apart, so that a command unpacks only what it uses.
Sections = dict[str, bytes]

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


def read_cache(key: str) -> Sections | None:
    try:
        data = (cache_folder() / f"{key}.content").read_bytes()
    except (OSError, RuntimeError):
        return None
    checksum = _checksum(memoryview(data)[4:])
    sections: Sections | None = pickle.loads(memoryview(data)[4:]) if data[:4] == checksum else None
    return sections


def write_cache(key: str, sections: Sections) -> None:
    """Best effort: npcgen works without a cache. A torn file fails its checksum and is rebuilt."""
    data = pickle.dumps(sections)
    with suppress(OSError, RuntimeError):
        folder = cache_folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / f"{key}.content").write_bytes(_checksum(data) + data)
        for stale in sorted(folder.glob("*.content"), key=os.path.getmtime)[:-_KEPT]:
            stale.unlink()


def _checksum(data: bytes | memoryview) -> bytes:
    from zlib import adler32

    return adler32(data).to_bytes(4)
