"""Which scenes each rank and length has, in order."""

from collections.abc import Sequence
from itertools import zip_longest

from npcgen.content.plot_schema import PEOPLE, Scheme
from npcgen.generate.plot.parts import PartWriter, Pull
from npcgen.generate.plot.scenes import SceneWriter
from npcgen.model.party import Hero
from npcgen.model.plot_tables import Outline, PlotTables
from npcgen.t13.conflict import DOMINANT, PRESSED


class Outliner:
    def __init__(
        self, scheme: Scheme, scenes: SceneWriter, parts: PartWriter, party: Sequence[Hero], tables: PlotTables
    ) -> None:
        self._scheme, self._scenes, self._parts, self._heroes = scheme, scenes, parts, list(party)
        further = [it for it in parts.pulls if it.side not in (DOMINANT, PRESSED) and tables.sides[it.side].active]
        self._further = further
        self._pulls = _in_turn([pull for pull in parts.pulls if pull not in further])

    def write(self, outline: Outline, solution_card: str) -> None:
        scenes, clues, steps = self._scenes, self._scheme.clues, self._scheme.steps
        scenes.hook(PRESSED, self._heroes)
        if outline == "full":
            scenes.hook(DOMINANT, self._heroes)
            scenes.briefing()
            self._loom()
        elif outline == "one-shot":
            scenes.clue(clues[0])
            scenes.clue(clues[1])
            scenes.weft(steps[0], self._pulls[0])
            scenes.clue(clues[2])
        else:
            scenes.clue(clues[-1])
            scenes.weft(steps[0], self._pulls[0])
        scenes.finale(solution_card)

    def one_beat(self, beat: str, solution_card: str) -> None:
        scenes = self._scenes
        match beat:
            case "hook":
                scenes.hook(PRESSED, self._heroes)
            case "revelation":
                scenes.briefing()
            case "weft":
                scenes.weft(self._scheme.steps[0], self._pulls[0])
            case "ordeal" | "finale" | "completion":
                scenes.finale(solution_card)
            case _:  # a Test, a Warp or a Gain: something to be won against odds
                scenes.clue(self._scheme.clues[-1])
        scenes.gather_everyone()

    def _loom(self) -> None:
        """A Warp and a Weft for each clue, and between them a pair for each further active Side."""
        pulls = iter(self._pulls * len(self._scheme.clues))
        between = [self._further[::2], self._further[1::2], []]
        for clue, step, others in zip(self._scheme.clues, self._scheme.steps, between, strict=True):
            self._scenes.clue(clue)
            self._scenes.weft(step, next(pulls))
            for pull in others:
                part = self._parts.further[pull.owner.npc.id]
                self._scenes.move(pull.owner, part.move or part.tie, part.at, part.job)
                self._scenes.weft(pull, next(pulls))


def _in_turn(pulls: list[Pull]) -> list[Pull]:
    """One from each Side in turn. Those of further people come first, as it is their way into a scene."""
    by_side: dict[str, list[Pull]] = {}
    for pull in sorted(pulls, key=lambda pull: pull.owner.part in PEOPLE):
        by_side.setdefault(pull.side, []).append(pull)
    return [pull for turn in zip_longest(*by_side.values()) for pull in turn if pull]
