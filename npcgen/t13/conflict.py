"""The Conflict: how each Side reads the grid, and the Boons that follow."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from npcgen.chance import Stream
from npcgen.model.plot import Embodiment, Side
from npcgen.model.plot_tables import PlotTables
from npcgen.model.rules import Rules
from npcgen.t13 import boons

DOMINANT, PRESSED = "dominant", "pressed"
CHARACTERS = ("pulled", "pushed")  # the embodiments that are somebody


def facet_of(card: str, rules: Rules, chance: Stream) -> str:
    """An Ace offers six Facets and a Joker all. One `chance` always picks the same one."""
    offered = [facet for facet in rules.cards[card].facets if facet in rules.facets] or list(rules.facets)
    return chance.branch(card).choice(offered) if len(offered) > 1 else offered[0]


def read_side(
    side: str, cards: Sequence[str], pairs: int, tables: PlotTables, rules: Rules, chance: Stream
) -> list[Embodiment]:
    """`cards` are in the Side's own order. Of each pair, the first gives the embodiment and the second the Facet."""
    rule, found = tables.sides[side], []
    for first, second in list(zip(cards[::2], cards[1::2], strict=False))[:pairs]:
        facet, card = facet_of(second, rules, chance), rules.cards[first]
        embodiment = "hidden" if rule.faceless and card.embodiment in CHARACTERS else card.embodiment
        found.append(
            Embodiment(rules.facets[facet].anti if rule.anti else facet, 0, embodiment, card.form, (first, second))
        )
    return found


def read_conflict(
    grid: Sequence[str],
    spread: str,
    pairs: int,
    party: Mapping[str, int],
    tables: PlotTables,
    rules: Rules,
    chance: Stream,
) -> list[Side]:
    """`party` is the heroes' best Boon in each Facet. Dominant and Pressed keep `pairs`, and the others one."""
    orders = {side: [grid[cell] for cell in order] for side, order in tables.conflict_spreads[spread].items()}
    read = {
        side: read_side(side, cards, pairs if side in (DOMINANT, PRESSED) else 1, tables, rules, chance)
        for side, cards in orders.items()
    }
    pressed = [party_boon(it.facet, party, rules) for it in read[PRESSED]]
    sides = []
    for side, embodiments in read.items():
        facets = tuple(
            replace(it, boon=facet_boon(side, party_boon(it.facet, party, rules), pressed, tables))
            for it in embodiments
        )
        sides.append(Side(side, orders[side][0], sum(it.boon for it in facets), facets))
    return sides


def party_boon(facet: str, party: Mapping[str, int], rules: Rules) -> int:
    return max(party.get(facet, 0), rules.boons.average)


def facet_boon(side: str, from_party: int, pressed: Sequence[int], tables: PlotTables) -> int:
    table = tables.conflict_boons
    special = {
        DOMINANT: max(from_party, *pressed) + table.dominant_over,
        "above": max(pressed) + table.above_over,
        "below": min(pressed) - table.below_under,
    }
    return boons.clamp(special.get(side, from_party))


def conflict_boon(sides: Sequence[Side], tables: PlotTables, rules: Rules) -> int:
    facets = [it.boon for side in sides if side.side in (DOMINANT, PRESSED) for it in side.facets]
    total = boons.join(facets) if tables.conflict_boons.join_by_value else sum(facets)
    return max(boons.clamp(total), rules.conflict.lowest)
