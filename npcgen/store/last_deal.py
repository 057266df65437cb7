"""The last thing dealt, remembered for `keep`.

It is pickled, since preparing a JSON writer would add a tenth to the time of every deal.
"""

import os
import pickle
from contextlib import suppress

from npcgen.content.folders import cache_folder
from npcgen.errors import NpcgenError
from npcgen.model.document import Document

_NAME = "last-deal"


def remember(document: Document) -> None:
    """Best effort. If it fails, nothing is remembered, and never an earlier deal."""
    with suppress(OSError, RuntimeError):
        last = cache_folder() / _NAME
        last.unlink(missing_ok=True)
        last.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = last.with_suffix(f".{os.getpid()}")
        try:
            with partial.open("wb") as stream:
                pickler = pickle.Pickler(stream)
                pickler.fast = True  # no table of shared objects, which for a large cast is large
                pickler.dump(document)
            partial.replace(last)
        finally:
            partial.unlink(missing_ok=True)


def recall() -> Document:
    with suppress(Exception):  # absent, or left by another version
        document = pickle.loads((cache_folder() / _NAME).read_bytes())
        if isinstance(document, Document):
            return document
    raise NpcgenError("There is no deal to keep. Run `npcgen npc`, `plot` or `convert` first.")
