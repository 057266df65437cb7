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


def marks(bane: int) -> float:
    return boons.reduced(bane)


def ruins(bane: int) -> float:
    return boons.reduced(marks(bane))
