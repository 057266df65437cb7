"""The unified roll: the player keeps dice, and the Adversary and the Ally take from the rest."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from npcgen.errors import OptionError
from npcgen.model.yarn_tables import Stated

KEPT = 2


class Die(NamedTuple):
    faces: int
    value: int

    def __str__(self) -> str:
        return f"d{self.faces}:{self.value}"

    @property
    def inverted(self) -> int:
        return self.faces + 1 - self.value


class Forces(NamedTuple):
    """The levels of the Adversary and the Ally, where there are any, and the fortune spent."""

    adversary: int | None = None
    ally: int | None = None
    fortune: int = 0


class Outcome(NamedTuple):
    kept: tuple[Die, ...]  # after any donation
    unkept: tuple[Die, ...]
    taken: tuple[Die, ...]  # by the Adversary, as rolled
    ghosts: tuple[int, ...]
    ally: tuple[Die, ...]
    donated: tuple[Die, ...]
    left: tuple[Die, ...]
    trouble: bool

    @property
    def feat(self) -> int:
        return sum(die.value for die in self.kept)

    @property
    def adversary(self) -> list[int]:
        return [*(die.inverted for die in self.taken), *self.ghosts]

    @property
    def margin(self) -> int:
        return self.feat - sum(self.adversary)


def resolve(
    kept: Sequence[Die],
    unkept: Sequence[Die],
    forces: Forces,
    stated: Stated,
    *,
    denied: Sequence[Die] = (),
    donated: Sequence[Die] = (),
) -> Outcome:
    """The Adversary takes the `denied` dice and then the highest inverted, and the Ally the highest left."""
    taken = _taken(unkept, denied, forces.adversary, stated)
    ghosts = (forces.adversary,) * (stated.adversary_dice - len(taken)) if forces.adversary else ()
    left = sorted(_without(unkept, taken), key=lambda die: -die.value)
    ally = left[: stated.ally_dice] if forces.ally else []
    _check_donation(donated, kept, len(ally), forces.ally, stated)
    ones = sum(die.value == 1 for die in unkept)
    return Outcome(
        kept=tuple(_without(kept, donated)),
        unkept=tuple(unkept),
        taken=tuple(taken),
        ghosts=ghosts,
        ally=(*ally, *donated),
        donated=tuple(donated),
        left=tuple(left[len(ally) :]),
        trouble=ones >= stated.trouble_ones or forces.fortune >= stated.trouble_fortune,
    )


def ways_to_keep(rolled: Sequence[Die], forces: Forces, stated: Stated) -> list[Outcome]:
    """Each different choice of kept dice, with the best margin first."""
    dice = sorted(rolled, key=lambda die: (-die.value, -die.faces))
    choices = dict.fromkeys(combinations(dice, min(KEPT, len(dice))))
    outcomes = (resolve(kept, _without(dice, kept), forces, stated) for kept in choices)
    return sorted(outcomes, key=lambda it: (-it.margin, -it.feat, it.trouble))


def _taken(unkept: Sequence[Die], denied: Sequence[Die], level: int | None, stated: Stated) -> list[Die]:
    if level is None:
        if denied:
            raise OptionError("Only an Adversary can deny a die. Give its --level.")
        return []
    if len(denied) > stated.adversary_dice:
        raise OptionError(f"The Adversary takes only {stated.adversary_dice} dice, so it cannot deny {len(denied)}.")
    for die in denied:
        if die.faces < level:
            raise OptionError(
                f"An Adversary of level {level} cannot take {die}: it needs a die of at least {level} faces."
            )
    eligible = [die for die in _without(unkept, denied, "unkept") if die.faces >= level]
    return [*denied, *sorted(eligible, key=lambda die: (-die.inverted, -die.value))][: stated.adversary_dice]


def _check_donation(donated: Sequence[Die], kept: Sequence[Die], has: int, level: int | None, stated: Stated) -> None:
    if not donated:
        return
    if level is None:
        raise OptionError("There is no Ally to donate to. Give its level with --ally.")
    _without(kept, donated, "kept")
    for die in donated:
        if die.value > level:
            raise OptionError(f"{die} cannot be donated: it shows more than the Ally's level, {level}.")
    if has + len(donated) > stated.ally_dice:
        raise OptionError(f"The Ally may hold only {stated.ally_dice} dice, and has {has} before any donation.")


def _without(dice: Sequence[Die], removed: Sequence[Die], called: str = "rolled") -> list[Die]:
    left = list(dice)
    for die in removed:
        if die not in left:
            raise OptionError(f"{die} is not among the {called} dice: {', '.join(map(str, dice)) or 'there are none'}.")
        left.remove(die)
    return left
