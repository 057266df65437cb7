"""What the narrator asks of a plot."""

from typing import NamedTuple

from npcgen.cards.notation import parse_cards
from npcgen.errors import OptionError, choose
from npcgen.model.npc import Npc
from npcgen.model.party import Hero
from npcgen.model.plot_tables import PlotTables
from npcgen.model.rules import Rules
from npcgen.words import counted, listed

LENGTHS = ("full", "one-shot")


class PlotOptions(NamedTuple):
    rank: str | None = None
    length: str | None = None
    spread: str | None = None
    cards: tuple[str, ...] = ()
    party: tuple[Hero, ...] = ()
    power: str | None = None
    recast: tuple[Npc, ...] = ()


def checked(options: PlotOptions, tables: PlotTables, rules: Rules) -> PlotOptions:
    """The same options in their proper spelling, with the rank, length and spread settled."""
    rank = choose("--rank", options.rank or tables.drama.default_rank, tables.ranks)
    length = choose("--length", options.length or LENGTHS[0], LENGTHS)
    if length == "one-shot" and rank != "story":
        raise OptionError(f"--length one-shot cuts a story to one evening, so it cannot go with --rank {rank}.")
    cards = parse_cards(options.cards)
    spread = _spread(options.spread, cards, tables) or tables.ranks[rank].spread
    needed = tables.ranks[rank].pairs
    if tables.cells(spread) // 2 < needed:
        fits = next((name for name in tables.conflict_spreads if tables.cells(name) // 2 >= needed), spread)
        raise OptionError(
            f"The {spread} spread has too few pairs for --rank {rank}, which needs {needed}. "
            f"The smallest that fits is {fits}, of {tables.cells(fits) + 1} cards."
        )
    power = options.power and choose("--power", options.power, rules.power_levels)
    return options._replace(rank=rank, length=length, spread=spread, cards=cards, power=power)


def _spread(typed: str | None, cards: tuple[str, ...], tables: PlotTables) -> str | None:
    asked = typed and choose("--spread", typed, tables.conflict_spreads)
    if not cards:
        return asked
    by_count = {tables.cells(name) + 1: name for name in ([asked] if asked else tables.conflict_spreads)}
    if len(cards) not in by_count:
        takes = f"{f'the {asked}' if asked else 'a'} spread takes {listed(by_count, 'or')}"
        raise OptionError(
            f"--cards gives {counted(len(cards), 'card')}, but {takes}: the grid by rows, then the Significator."
        )
    return by_count[len(cards)]
