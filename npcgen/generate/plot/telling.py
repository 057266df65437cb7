"""Puts a Scheme's people and nouns into the lines that other cards bring."""

import re
from collections.abc import Mapping

from npcgen.chance import Stream
from npcgen.content.lines import ANY, Line, LineDealer, fill_slots
from npcgen.content.plot_schema import Threat
from npcgen.model.plot_tables import PlotTables
from npcgen.model.rules import Rules
from npcgen.words import capital

# The reading on the card itself that stands in where --avoid has removed a line.
_PLAIN_READING = {"way-in": "hook", "approach": "hook"}
_AT_A_SLOT = re.compile(r"(\w+ )?\b([Aa]t) \{(\w+)\}(?!’)")


class Teller:
    def __init__(
        self, slots: Mapping[str, str], lines: LineDealer, tables: PlotTables, rules: Rules, chance: Stream
    ) -> None:
        self.slots, self.phrases = tables.props | dict(slots), dict(tables.phrases)
        self._lines, self._tables, self._rules = lines, tables, rules
        self._stream = chance.branch("lines")

    def fill(self, text: str, **more: str) -> str:
        words = self.slots | more
        return fill_slots(self._with_prepositions(text, words), words)

    def clause(self, text: str, **more: str) -> str:
        words = self.slots | more
        return fill_slots(self._with_prepositions(text, words), words, clause=True)

    def _with_prepositions(self, text: str, words: Mapping[str, str]) -> str:
        """People meet at the mill, but in the attic and on the roof."""

        def suited(found: re.Match[str]) -> str:
            before, at, slot = found[1] or "", found[2], found[3]
            noun = words[slot].partition(" of ")[0].rpartition(" ")[2].lower()
            better = next((word for word, nouns in self._tables.prepositions.items() if noun in nouns), None)
            if better is None or before.strip().lower() in self._tables.keeps_at:
                return found[0]
            return f"{before}{capital(better) if at == 'At' else better} {{{slot}}}"

        # Most lines have no "at" before a slot, and the pattern is slow to find that out.
        return _AT_A_SLOT.sub(suited, text) if "t {" in text else text

    def phrase(self, name: str, **more: str) -> str:
        return self.fill(self.phrases[name], **more)

    def line(self, kind: str, *keys: str) -> Line | None:
        """Unused if possible. A very large plot may have to say a thing twice."""
        line = self._lines.deal(kind, keys, ANY, self._stream)
        written = [line for key in keys for line in self._lines.pools.get((kind, key), ())]
        return line or (self._stream.choice(written) if written else None)

    def tell(self, kind: str, key: str, **more: str) -> str:
        line = self.line(kind, key)
        return self.fill(line.text, **more) if line else ""

    def reading(self, kind: str, card: str, **more: str) -> str:
        plain = self._rules.cards[card].readings[_PLAIN_READING.get(kind, kind.partition("-")[0])]
        return self.tell(kind, card, **more) or plain.text

    def threat(self, step: Threat) -> str:
        """With its place, which the lines that follow take as known."""
        if step.at.split()[-1] in step.threat or not step.threat.startswith("{"):
            return self.fill(step.threat)
        return self.fill(f"At {{place}}, {step.threat}", place=self.clause(step.at))

    def fray(self, job: str, card: str, place: str, target: str) -> str:
        return self.reading(f"fray-{job}", card, place=place, target=target)

    def introducing(self, text: str, introductions: Mapping[str, str]) -> str:
        """Give each person's first mention their full name and post, and the comma that follows."""
        for slot in introductions:
            if found := re.search(rf"\{{{slot}\}}(?!’)", text):
                before, after = text[: found.start()], text[found.end() :]
                text = f"{before}{{{slot}_in_full}}{',' if after.startswith(' ') else ''}{after}"
        return self.fill(text, **{f"{slot}_in_full": words for slot, words in introductions.items()})
