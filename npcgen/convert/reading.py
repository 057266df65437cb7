"""The one way in: a file's bytes to the creatures in it."""

from pathlib import Path

from npcgen.convert.creature import Found
from npcgen.convert.text.reader import read_blocks
from npcgen.inputs.text import decode
from npcgen.model.conversion import Conversion


def read_creatures(
    data: bytes, name: str, conversion: Conversion, forced: str | None = None, folder: Path | None = None
) -> Found:
    return read_blocks(decode(data), name, conversion, forced)
