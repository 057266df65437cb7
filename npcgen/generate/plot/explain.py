"""The cards and arithmetic behind a plot's numbers."""

from collections.abc import Iterator

from npcgen.cards.notation import signed
from npcgen.generate.explain import checked_reason
from npcgen.model.npc import Reason
from npcgen.model.plot import Plot, Side
from npcgen.model.plot_tables import PlotTables
from npcgen.model.rules import Rules
from npcgen.t13 import boons, conflict, drama


def explain_plot(plot: Plot, tables: PlotTables, rules: Rules) -> tuple[Reason, ...]:
    totals = {side.side: side.total for side in plot.sides}
    pressed = [it.boon for side in plot.sides if side.side == conflict.PRESSED for it in side.facets]
    grid = " ".join(map(signed, plot.grid))
    how = f"Dominant {totals.get(conflict.DOMINANT)} + Pressed {totals.get(conflict.PRESSED)}"
    joined = tables.conflict_boons.join_by_value
    reasons = [
        Reason("Spread", plot.spread, f"{grid}, then {signed(plot.significator)}", "each rank's spread and pairs")
    ]
    for side in plot.sides:
        reasons += _side(side, pressed or [rules.boons.average], plot, tables, rules)
    worked_out = conflict.conflict_boon(plot.sides, tables, rules)
    reasons.append(
        checked_reason(
            "Conflict Boon", plot.conflict_boon, worked_out, how, "joined by Value" if joined else "a plain sum"
        )
    )
    for scene in plot.scenes:
        if scene.difficulty is not None and scene.against in totals:
            total = totals[scene.against]
            how = f"Score {boons.score(total):g} of the {scene.against} total {total} + Tension {scene.tension}"
            how += f"; cards {' '.join(map(signed, scene.cards))}"
            worked_out = drama.difficulty(total, scene.tension)
            reasons.append(checked_reason(f"Difficulty of {scene.id}", scene.difficulty, worked_out, how, "this sum"))
    return tuple(reasons)


def _side(side: Side, pressed: list[int], plot: Plot, tables: PlotTables, rules: Rules) -> Iterator[Reason]:
    table = tables.conflict_boons
    for it in side.facets:
        party = conflict.party_boon(it.facet, plot.party_boons, rules)
        sums = {
            conflict.DOMINANT: f"{table.dominant_over} over the party's {party} and Pressed's highest, {max(pressed)}",
            "above": f"Pressed's highest, {max(pressed)}, + {table.above_over}",
            "below": f"Pressed's lowest, {min(pressed)}, − {table.below_under}",
        }
        anti = ", as Anti-Facet" if side.side in tables.sides and tables.sides[side.side].anti else ""
        read = (
            f"{signed(it.cards[0])} gives {it.embodiment} {it.form}, {signed(it.cards[-1])} the Facet{anti}; "
            if it.cards
            else ""
        )
        how = read + sums.get(side.side, f"the party's best, at least {rules.boons.average}")
        picked = it.cards and rules.cards[it.cards[-1]].facets[0] != rules.cards[it.cards[-1]].facets[-1]
        worked_out = conflict.facet_boon(side.side, party, pressed, tables)
        yield checked_reason(
            f"{side.side.title()} {it.facet}",
            it.boon,
            worked_out,
            how,
            "the seed picks an Ace's Facet" if picked else "",
        )
