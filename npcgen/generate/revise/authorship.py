"""Tells the narrator's words from dealt ones, by whether a text still reads as the line that it came from."""

import re
from collections.abc import Iterable

from npcgen.content.lines import SLOT, Line, Pools
from npcgen.model.npc import Annex, Hitch, Npc, Proficiency

# The dealt lines that make up each field of a portrayal.
LINES_OF_FIELD = {
    "role": ("role",),
    "look": ("figure", "dress"),
    "quote": ("quote",),
    "manner": ("manner",),
    "want": ("want",),
    "secret": ("secret",),
}


class Authorship:
    """A line that an upgrade has reworded counts as the narrator's, which errs towards keeping it."""

    def __init__(self, pools: Pools) -> None:
        self._lines = {line.id: line for pool in pools.values() for line in pool}
        self._words = {key: [line.text for line in pool] for (kind, key), pool in pools.items() if kind == "word"}

    def line(self, line_id: str | None) -> Line | None:
        return self._lines.get(line_id or "")

    def field_is_dealt(self, npc: Npc, field: str) -> bool:
        lines = [self.line(npc.lines.get(kind)) for kind in LINES_OF_FIELD[field]]
        known = [line for line in lines if line]
        if len(known) < len(lines) or not self.reads_as(
            getattr(npc.portrayal, field), " ".join(it.text for it in known)
        ):
            return False
        return field != "secret" or self.reads_as(npc.portrayal.hook, known[0].hook)

    def item_is_dealt(self, item: Hitch | Annex | Proficiency) -> bool:
        line = self.line(item.line)
        if line is None or (isinstance(item, Annex) and item.name != line.name):
            return False
        return self.reads_as(item.task if isinstance(item, Proficiency) else item.text, line.text)

    def reads_as(self, text: str, template: str) -> bool:
        """Whether the text is the template, with one of its own words in each slot."""
        pieces = SLOT.split(template.replace("}’s", "}’"))
        pattern = "".join(
            _any_of(self._words.get(piece, ()))
            if at % 2
            else re.escape(piece).replace("’", "’s?", piece.startswith("’"))
            for at, piece in enumerate(pieces)
        )
        return re.fullmatch(pattern, text) is not None


def _any_of(words: Iterable[str]) -> str:
    return f"(?i:{'|'.join(map(re.escape, words))})"
