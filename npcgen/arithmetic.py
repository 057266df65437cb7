"""Rounding as the games do it."""

from collections.abc import Iterable
from math import floor


def half_up(number: float) -> int:
    # The nudge keeps an exact half from falling short in floating point.
    return floor(number + 0.5 + 1e-9)


def mean_boon(boons: Iterable[int]) -> int:
    values = list(boons)
    return half_up(sum(values) / len(values))
