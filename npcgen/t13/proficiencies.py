"""The proficiency ladder, and the odds of a roll made on it."""

from collections import Counter
from collections.abc import Mapping

from npcgen.dice import Dice
from npcgen.model.rules import Rules
from npcgen.model.t13_tables import Age, Circumstance, PowerLevel


def rungs(age: Age, level: PowerLevel, count: int, rules: Rules) -> list[str]:
    """Circumstances for `count` tasks: down from the top rung, but never to the bottom one."""
    ladder = list(rules.circumstances)
    top = min(ladder.index(age.ladder.top) + level.rungs, len(ladder) - 1)
    return [ladder[max(top - place, 1)] for place in range(count)]


def adjusted(rolled: int, circumstance: Circumstance | None) -> int:
    if circumstance is None:
        return rolled
    return (rolled // 2 if circumstance.halve else rolled) + circumstance.add


def outcomes(dice: Dice, circumstance: Circumstance | None = None) -> Counter[int]:
    """How many of the equally likely rolls give each final Score."""
    found: Counter[int] = Counter()
    for total, ways in dice.ways().items():
        found[adjusted(total, circumstance)] += ways
    return found


def contest(ours: Mapping[int, int], theirs: Mapping[int, int]) -> tuple[int, int, int]:
    """The ways to win, to tie and to lose."""
    win = tie = their_lower = 0
    for total in sorted({*ours, *theirs}):
        win += ours.get(total, 0) * their_lower
        tie += ours.get(total, 0) * theirs.get(total, 0)
        their_lower += theirs.get(total, 0)
    return win, tie, sum(ours.values()) * their_lower - win - tie
