"""The filters that templates may use, beside Jinja's own."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from math import ceil

from npcgen.cards.notation import rank_of, signed, suit_of
from npcgen.words import capital, counted, listed, stopped


def percent(chance: float) -> str:
    """Never rounded to certainty, either way."""
    if 0 < chance < 0.0005:
        return "under 0.1%"
    return "over 99.9%" if 0.9995 <= chance < 1 else f"{chance:.1%}".replace(".0%", "%")


def in_columns(items: Sequence[object], columns: int) -> list[tuple[object, ...]]:
    """Rows for columns that read downwards."""
    height = ceil(len(items) / columns)
    return list(zip_longest(*(items[height * column : height * (column + 1)] for column in range(columns))))


def bar(chance: float, width: int = 14) -> str:
    eighths = round(chance * width * 8)
    return "█" * (eighths // 8) + " ▏▎▍▌▋▊▉"[eighths % 8].strip()


FILTERS: dict[str, Callable[..., object]] = {
    "bar": bar,
    "capital": capital,
    "counted": counted,
    "heading": lambda key: capital(key.replace("-", " ").replace("_", " ")),
    "in_columns": in_columns,
    "listed": listed,
    "number": lambda number: f"{int(number):,}" if number == int(number) else f"{number:g}",
    "percent": percent,
    "rank": rank_of,
    "signed": signed,
    "stopped": stopped,
    "suit": suit_of,
}
