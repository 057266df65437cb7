"""Stats: groups of Facets that share a Boon."""

from collections.abc import Iterable

from npcgen.model.npc import Npc, Stat
from npcgen.model.rules import Rules
from npcgen.t13 import boons


def stat_shifts(persona: str, core: str, hitch: str, rules: Rules) -> list[tuple[str, str, int]]:
    """Why, in which Facet, and by how much an Archetype's Stats leave its Facet Boon."""
    facets = {"persona": persona, "core": core, "hitch": hitch, "anti-persona": rules.facets[persona].anti}
    return [(why, facets[why], shift) for why, shift in rules.stats.shifts.items()]


def build_stats(grouping: str, facet_boon: int, shifts: list[tuple[str, str, int]], rules: Rules) -> tuple[Stat, ...]:
    return tuple(
        Stat(
            name,
            boons.clamp(facet_boon + sum(shift for _, facet, shift in shifts if facet in facets)),
            facets,
        )
        for name, facets in rules.groupings[grouping].items()
    )


def facet_boons(stats: Iterable[Stat]) -> dict[str, int]:
    return {facet: stat.boon for stat in stats for facet in stat.facets}


def facet_boons_of(npc: Npc, rules: Rules) -> dict[str, int]:
    """A Facet that is in none of the NPC's Stats has the Facet Boon."""
    return dict.fromkeys(rules.facets, npc.boons.facet) | facet_boons(npc.stats)
