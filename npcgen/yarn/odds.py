"""The chance of beating an Adversary of each level.

Every distinct roll of the pool is a row of one array, and each pair of kept dice is tried on all the rows at once.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import shake_128
from itertools import combinations, combinations_with_replacement
from math import comb, factorial, prod, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from npcgen.model.yarn_tables import Stated
from npcgen.yarn.unified_roll import KEPT

Rolls = NDArray[np.int16]  # a row a roll, a column a die
Column = NDArray[np.int32]
Weights = NDArray[np.float64]

# Rows times pairs of kept dice: about two seconds' work for twelve levels.
MOST_EXACT_WORK = 12_000_000
SAMPLES = 40_000

_BASE = 256  # above any total, so that several can be packed into one number and compared at once


class Keeping(NamedTuple):
    """How one way of keeping dice fares."""

    wins: float
    adversary_mean: float
    ghost: float
    trouble: float


class LevelOdds(NamedTuple):
    level: int
    highest: Keeping
    best: Keeping


class Odds(NamedTuple):
    levels: list[LevelOdds]
    samples: int | None  # None where every roll was counted

    @property
    def error(self) -> float:
        """The most by which a chance is likely to be out: a 95% interval at its widest."""
        return 1.96 * sqrt(0.25 / self.samples) if self.samples else 0.0


def pool_odds(pool: Sequence[int], highest_level: int, stated: Stated, seed: str) -> Odds:
    sizes = Counter(pool)
    distinct = prod(comb(faces + count - 1, count) for faces, count in sizes.items())
    exact = distinct * comb(len(pool), min(KEPT, len(pool))) <= MOST_EXACT_WORK
    faces = np.array(list(sizes.elements()), dtype=np.int16)
    rolls, weights = _every_roll(sizes) if exact else _sampled_rolls(faces, seed)
    levels = [_level_odds(rolls, weights, faces, level, stated) for level in range(1, highest_level + 1)]
    return Odds(levels, None if exact else SAMPLES)


def even_level(chances: Sequence[float]) -> int:
    """The highest of the levels whose chance is nearest to a half."""
    return max(range(1, len(chances) + 1), key=lambda level: (-round(abs(chances[level - 1] - 0.5), 12), level))


def _every_roll(sizes: Counter[int]) -> tuple[Rolls, Weights]:
    """Dice of one size are alike, so each set of their values is one row, weighted by its orderings."""
    rolls, weights = np.zeros((1, 0), dtype=np.int16), np.ones(1)
    for faces, count in sizes.items():
        sets = list(combinations_with_replacement(range(1, faces + 1), count))
        orderings = [factorial(count) // prod(map(factorial, Counter(values).values())) for values in sets]
        rolls = np.hstack(
            [np.repeat(rolls, len(sets), axis=0), np.tile(np.array(sets, dtype=np.int16), (len(rolls), 1))]
        )
        weights = np.outer(weights, np.array(orderings, dtype=np.float64)).ravel()
    return np.asfortranarray(rolls), weights


def _sampled_rolls(faces: Rolls, seed: str) -> tuple[Rolls, Weights]:
    # From a hash, since NumPy does not promise the same random numbers in every version.
    noise = np.frombuffer(shake_128(seed.encode()).digest(4 * SAMPLES * len(faces)), dtype="<u4")
    return np.asfortranarray((noise.reshape(SAMPLES, -1) % faces + 1).astype(np.int16)), np.ones(SAMPLES)


def _level_odds(rolls: Rolls, weights: Weights, faces: Rolls, level: int, stated: Stated) -> LevelOdds:
    highest = best = np.zeros(len(rolls), dtype=np.int32)
    for feat, adversary, flags in _each_way_to_keep(rolls, faces, level, stated):
        # The greatest packed number is the player's choice: ties fall to the later parts, in their favour.
        spared = (_BASE - 1 - adversary) * 4 + flags
        highest = np.maximum(highest, feat * _BASE * 4 + spared)
        best = np.maximum(best, ((feat - adversary + _BASE) * _BASE + feat) * _BASE * 4 + spared)
    return LevelOdds(level, _unpacked(highest, weights), _unpacked(best, weights))


def _each_way_to_keep(
    rolls: Rolls, faces: Rolls, level: int, stated: Stated
) -> Iterator[tuple[Column, Column, Column]]:
    """The feat, the Adversary's total, and flags: 2 for no trouble, and 1 for no ghost."""
    dice = range(len(faces))
    eligible = [die for die in dice if faces[die] >= level]
    inverted = (faces + 1 - rolls)[:, eligible]
    # Whichever dice are kept, the Adversary's are among its few best.
    order = np.argsort(-inverted, axis=1)[:, : KEPT + stated.adversary_dice]
    offered = np.asfortranarray(np.take_along_axis(inverted, order, axis=1))
    which = np.asfortranarray(np.array(eligible, dtype=np.int16)[order])
    ones = (rolls == 1).sum(axis=1, dtype=np.int16)
    for kept in combinations(dice, min(KEPT, len(faces))):
        total, taken = np.zeros(len(rolls), dtype=np.int16), np.zeros(len(rolls), dtype=np.int16)
        for place in range(offered.shape[1]):
            takes = taken < stated.adversary_dice
            for die in kept:
                takes &= which[:, place] != die
            total += offered[:, place] * takes
            taken += takes
        ghosts = stated.adversary_dice - taken
        mine = rolls[:, kept]
        calm = ones - (mine == 1).sum(axis=1, dtype=np.int16) < stated.trouble_ones
        flags = (calm * 2 + (ghosts == 0)).astype(np.int32)
        yield mine.sum(axis=1, dtype=np.int32), (total + ghosts * level).astype(np.int32), flags


def _unpacked(chosen: Column, weights: Weights) -> Keeping:
    adversary, feat = _BASE - 1 - chosen // 4 % _BASE, chosen // (4 * _BASE) % _BASE
    parts = (feat > adversary, adversary, chosen & 1 == 0, chosen & 2 == 0)
    return Keeping(*(float((weights * part).sum() / weights.sum()) for part in parts))
