"""A T13 character's level and ranks in Yarn, and the stat block that follows from them."""

from collections.abc import Mapping

from npcgen.arithmetic import half_up
from npcgen.model.npc import Yarn, YarnBlock
from npcgen.model.rules import Rules
from npcgen.model.yarn_tables import YarnTable


def level_within(number: float, table: YarnTable) -> int:
    return max(1, min(int(number), table.assumed.highest_level))


def stat_leads(facet_boons: Mapping[str, int], facet_boon: int, rules: Rules) -> dict[str, float]:
    """How far each attribute's Stat is above the Facet Boon, however the Facets are grouped."""
    six = rules.groupings["six"]
    return {
        attribute: sum(map(facet_boons.__getitem__, six[stat])) / len(six[stat]) - facet_boon
        for attribute, stat in rules.yarn.assumed.attributes.items()
    }


def ranks_from(leads: Mapping[str, float], level: int, table: YarnTable) -> dict[str, int]:
    assumed = table.assumed
    from_level = (level - assumed.ordinary_level) * assumed.rank_a_level
    exact = {
        name: assumed.average_rank + assumed.rank_a_boon * lead + from_level * (lead >= 0)
        for name, lead in leads.items()
    }
    return {name: max(1, min(half_up(rank), assumed.highest_rank)) for name, rank in exact.items()}


def focus_steps(focus: str, ranks: Mapping[str, int], table: YarnTable) -> int:
    return sum(ranks.get(attribute, table.assumed.average_rank) for attribute in table.foci[focus])


def stat_block(yarn: Yarn, table: YarnTable) -> YarnBlock:
    steps = {focus: focus_steps(focus, yarn.ranks, table) for focus in table.foci}
    return YarnBlock(
        adversary_dice=tuple(f"d{faces}" for faces in table.stated.dice if faces >= yarn.level),
        ghost_die=yarn.level,
        largest_donation=yarn.level,
        steps=steps,
        zones={scale: steps[table.assumed.travel_focus] // paces for scale, paces in table.stated.zone_paces.items()},
    )
