"""Spreads laid for a narrator who improvises."""

from collections.abc import Sequence
from typing import Any

from npcgen.cards.deck import Deck
from npcgen.cards.notation import parse_cards
from npcgen.chance import Stream
from npcgen.content.library import Library
from npcgen.errors import OptionError, choose
from npcgen.t13 import conflict
from npcgen.t13.spreads import Drawn, lay_spread


def spread_report(typed: str, given: Sequence[str], seed: str, library: Library) -> dict[str, Any]:
    """The cards given are laid first, and the rest are dealt."""
    tables, rules = library.plotting, library.rules
    name = choose("--spread", typed, [*tables.spreads, *tables.conflict_spreads])
    waiting = list(parse_cards(given))
    deck = Deck(Stream(seed, "draw"), waiting)

    def draw() -> str:
        return waiting.pop(0) if waiting else deck.draw()

    report: dict[str, Any] = {"spread": name}
    if name in tables.spreads:
        report["cards"] = [drawn._asdict() for drawn in lay_spread(name, draw, tables, rules)]
    else:
        grid, card = [draw() for _ in range(tables.cells(name))], draw()
        pairs = max(rank.pairs for rank in tables.ranks.values() if rank.pairs <= len(grid) // 2)
        sides = conflict.read_conflict(grid, name, pairs, {}, tables, rules, Stream(seed, "plot"))
        significator = Drawn(card, "plot", rules.cards[card].name, rules.cards[card].significator["plot"])
        boon = conflict.conflict_boon(sides, tables, rules)
        report |= {"cards": [significator._asdict()], "grid": grid, "sides": sides, "conflict_boon": boon}
    if waiting:
        raise OptionError(f"--cards gives more cards than the {name} spread takes. {waiting[0]} is one too many.")
    return report
