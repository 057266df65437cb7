"""Faults that the user can mend. The faces print them; anything else is a bug."""

from collections.abc import Iterable


class NpcgenError(Exception):
    """What went wrong, where, and what to try. Several faults take a line each."""


class OptionError(NpcgenError):
    """An option that is wrong, or that cannot be met together with another."""


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them if they are few."""
    from difflib import get_close_matches

    by_folded = {word.casefold(): word for word in known}
    folded = typed.casefold()
    close = get_close_matches(folded, by_folded, n=1) or [
        word for word in by_folded if len(folded) > 1 and word.startswith(folded)
    ]
    if close:
        return f"Did you mean '{by_folded[close[0]]}'?"
    return f"Choose from {', '.join(by_folded.values())}." if 0 < len(by_folded) <= 24 else ""


def choose(option: str, typed: str, known: Iterable[str]) -> str:
    """The known value that was typed, in any case, and with or without its hyphens."""

    def bare(word: str) -> str:
        return "".join(filter(str.isalnum, word.casefold()))

    values = list(known)
    for value in values:
        if bare(value) == bare(typed):
            return value
    raise OptionError(f"{option} cannot be '{typed}'. {suggestion(typed, values)}".strip())


def within(option: str, number: int, lowest: int, highest: int) -> int:
    if not lowest <= number <= highest:
        raise OptionError(f"{option} must be from {lowest:,} to {highest:,}, not {number:,}.")
    return number
