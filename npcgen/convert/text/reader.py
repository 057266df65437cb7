"""Every stat block in a text."""

from npcgen.convert.creature import Found
from npcgen.model.conversion import Conversion


def read_blocks(text: str, name: str, conversion: Conversion, forced: str | None = None) -> Found:
    return Found([], [])
