"""Boons, and the numbers that follow from them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cache, lru_cache
from math import cbrt

from npcgen.dice import Dice, parse_dice
from npcgen.errors import NpcgenError
from npcgen.model.t13_tables import BoonTable

HIGHEST_BOON = 2000

_BOONS = range(HIGHEST_BOON + 1)


@cache
def value(boon: int) -> int:
    return round(boon * 2 ** cbrt(boon))


def super_value(boon: int) -> int:
    """The Value of the Value. It runs to 77 digits, so floats will not do."""
    from decimal import Decimal, localcontext

    with localcontext(prec=100):
        inner = Decimal(value(boon))
        return round(inner * 2 ** (inner ** (Decimal(1) / 3)))


@lru_cache(maxsize=4096)
def reduced(amount: float) -> float:
    """The largest Boon whose Value is at most `amount`; a fraction, below the Value of Boon 1."""
    if amount < value(1):
        return amount / 2
    return bisect_right(_BOONS, amount, key=value) - 1


def score(boon: float) -> float:
    return reduced(boon)


def draw(boon: int) -> float:
    return reduced(score(boon))


def half_boon(boon: int) -> float:
    return reduced(value(boon) / 2)


def join(boons: Iterable[int]) -> int:
    """Join by Value: the smallest Boon whose Value is at least the sum of theirs."""
    return clamp(bisect_left(_BOONS, sum(map(value, boons)), key=value))


def clamp(boon: int) -> int:
    return 1 if boon < 1 else min(boon, HIGHEST_BOON)


def dice_for(boon: int, table: BoonTable) -> Dice:
    return _dice_for_score(int(score(boon)), table)


@cache
def _dice_for_score(target: int, table: BoonTable) -> Dice:
    if target < len(table.dice_by_score):
        return parse_dice(table.dice_by_score[target])
    for number in range(1, target + 1):
        for faces in table.larger_dice:
            modifier = target - number * (faces + 1) // 2
            if 0 <= modifier <= table.largest_modifier:
                return Dice((faces,) * number, modifier)
    raise NpcgenError(f"No dice in the table `boons` have a mean of {target}. Add sizes to `larger_dice`.")
