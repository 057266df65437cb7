"""Named Annexes, and real tasks for the proficiency ladder."""

from npcgen.chance import Stream
from npcgen.content.lines import ANY, Line, LineDealer
from npcgen.generate.numbers import Level
from npcgen.generate.standing import Standing
from npcgen.model.npc import Annex, Boons, Proficiency
from npcgen.model.rules import Rules
from npcgen.model.t13_tables import AnnexKind, Formula
from npcgen.t13 import annexes, boons, proficiencies


class AbilityDealer:
    """Deals for one NPC. The card's own lines come first, then those of its Facets, then any."""

    def __init__(
        self, card: str, standing: Standing, level: Level, lines: LineDealer, rules: Rules, chance: Stream
    ) -> None:
        self._card, self._standing, self._level = card, standing, level
        self._lines, self._rules, self._chance = lines, rules, chance
        self._age, self._row = rules.ages[standing.age], rules.power_levels[level.name]
        self._archetype = rules.cards[card].npc
        self._facets = list(rules.facets)
        own = [facet for facet in rules.cards[card].facets[:1] if facet in rules.facets]
        self._own_facets = list(dict.fromkeys([self._archetype.persona, self._archetype.core, *own]))

    def annexes(self, npc_boons: Boons, root: str | None = None) -> tuple[Annex, ...]:
        """`root` is the Facet that the first Power must grow from."""
        conflict = self._level.conflict or npc_boons.personality
        counts = annexes.annex_counts(conflict, self._age, self._rules.types[self._standing.type])
        return tuple(
            annex
            for kind, count in counts.items()
            for annex in self.of_kind(kind, count, annexes.annex_boon(kind, npc_boons, conflict), root)
        )

    def of_kind(self, kind: AnnexKind, count: int, boon: int, root: str | None) -> list[Annex]:
        stream = self._chance.branch(kind)
        dice = str(boons.dice_for(boon, self._rules.boons))
        draw, play = annexes.cards_for(kind, boon, self._rules.annexes)
        formula = annexes.annex_formula(kind, self._row)
        rooted = root and kind == "power" and count and self._lines.deal(kind, [root], self._standing.age, stream)
        lines = [rooted] if rooted else []
        lines += self._varied("power" if kind == "super-annex" else kind, [self._card], count - len(lines), stream)
        extras = self._chance.branch(f"{kind} facets")
        return [
            Annex(
                *(kind, line.name, boon, dice, draw, play, line.root, line.channel),
                *self._umbrals_and_nimbeds(line, formula, extras),
                self._lines.fill(line.text, extras),
                line.id,
            )
            for line in lines
        ]

    def _umbrals_and_nimbeds(
        self, line: Line, formula: Formula, stream: Stream
    ) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Those written for the Annex, and dealt ones where the power level needs more."""
        umbrals, nimbeds = line.umbrals[: formula.umbrals], line.nimbeds[: formula.nimbeds]
        if len(umbrals) + len(nimbeds) < formula.umbrals + formula.nimbeds:
            taken = (line.root, line.channel, *umbrals, *nimbeds)
            others = [facet for facet in self._facets if facet not in taken]
            umbrals += tuple(stream.take(others) for _ in range(formula.umbrals - len(umbrals)))
            nimbeds += tuple(stream.take(others) for _ in range(formula.nimbeds - len(nimbeds)))
        return umbrals, nimbeds

    def proficiencies(self, role_key: str) -> tuple[Proficiency, ...]:
        stream, age, ladder = self._chance.branch("proficiencies"), self._standing.age, self._age.ladder
        lines = self._lines.deal_in_order("task", role_key, age, ladder.tasks)
        for _ in range(ladder.tasks - len(lines)):
            if line := self._lines.deal("task", (role_key, self._card), age, stream):
                lines.append(line)
        lines += self._varied("hobby", [], ladder.tasks + ladder.hobbies - len(lines), stream)
        rungs = proficiencies.rungs(self._age, self._row, len(lines), self._rules)
        lines += self._varied("blunder", [self._archetype.hitch], 1, stream)
        rungs.append(next(iter(self._rules.circumstances)))
        return tuple(
            Proficiency(self._lines.fill(line.text, stream), rung, line.id)
            for line, rung in zip(lines, rungs, strict=False)
        )

    def one_task(self, kind: str, role_key: str | None) -> Line | None:
        """A `hobby` or a `blunder`; with a role, one of its tasks instead, while any are left."""
        stream, age = self._chance.branch("task"), self._standing.age
        line = None if role_key is None else self._lines.deal_unused("task", (role_key, self._card), age, stream)
        line = line or next(iter(self._varied(kind, [self._archetype.hitch] * (kind == "blunder"), 1, stream)), None)
        return line and line._replace(text=self._lines.fill(line.text, stream))

    def _varied(self, kind: str, first: list[str], count: int, stream: Stream) -> list[Line]:
        """One line from each key in turn, so that they are not all of one Facet."""
        start = stream.below(len(self._facets))
        own = first + self._own_facets
        keys = own + self._facets[start:] + self._facets[:start] + [ANY]
        dealt = []
        for place in range(count):
            turn = place % len(own)
            if line := self._lines.deal(kind, keys[turn:] if turn else keys, self._standing.age, stream):
                dealt.append(line)
        return dealt
