"""The small spreads, and what each of their cards is read for."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from npcgen.model.deck import Card
from npcgen.model.plot_tables import PlotTables
from npcgen.model.rules import Rules

# The spread that each beat calls for, where that is not the one of its own name.
_SPREAD_OF_BEAT = {"finale": "ordeal"}


class Drawn(NamedTuple):
    card: str
    read_for: str
    label: str
    text: str


def lay_spread(name: str, draw: Callable[[], str], tables: PlotTables, rules: Rules) -> Iterator[Drawn]:
    positions = tables.spreads[name]
    nested = all(position in tables.spreads and position != name for position in positions)
    for position in positions:
        if nested:
            yield from lay_spread(position, draw, tables, rules)
            continue
        card = draw()
        yield Drawn(card, position, *reading(rules.cards[card], position))
        beat = rules.cards[card].beat
        if position == "beat" and _SPREAD_OF_BEAT.get(beat, beat) in tables.spreads:
            yield from lay_spread(_SPREAD_OF_BEAT.get(beat, beat), draw, tables, rules)


def reading(card: Card, position: str) -> tuple[str, str]:
    """T13's label for the card in that position, and our words for it."""
    others = {
        "significator": (card.name, card.significator["scene"]),
        "beat": (card.beat.title(), ""),
        "stakes": (card.ordeal.stakes, ""),
        "layout": (card.ordeal.spread, ""),
        "stages": (card.ordeal.stages, card.readings["stage"].text),
        "test": (card.ordeal.test, ""),
    }
    return others.get(position) or (card.readings[position].label, card.readings[position].text)
