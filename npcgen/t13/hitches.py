"""Banes, and the tiers that they put a Hitch in."""

from math import ceil

from npcgen.model.npc import Tier
from npcgen.t13 import boons


def tier_of(bane: int, facet_boon: int) -> Tier:
    if bane * 2 <= facet_boon:
        return "quirk"
    return "flaw" if bane <= facet_boon else "woe"


def first_bane(facet_boon: int, needs_woe: bool) -> int:
    return boons.clamp(facet_boon + ceil(boons.score(facet_boon))) if needs_woe else facet_boon


def carried_bane(bane: int, old_boon: int, new_boon: int) -> int:
    """The Bane that is as bad against a Facet's new Boon as it was against the old."""
    scaled, tier = round(bane * new_boon / old_boon), tier_of(bane, old_boon)
    lowest, highest = {"quirk": (1, new_boon // 2), "flaw": (new_boon // 2 + 1, new_boon)}.get(
        tier, (new_boon + 1, scaled)
    )
    return boons.clamp(max(lowest, min(scaled, highest)))


def marks(bane: int) -> float:
    return boons.reduced(bane)


def ruins(bane: int) -> float:
    return boons.reduced(marks(bane))
