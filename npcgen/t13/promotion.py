"""Promotion from an Archetype to a Detailed character, whose Facets are linked in pairs."""

from collections.abc import Collection
from typing import NamedTuple

from npcgen.errors import OptionError
from npcgen.model.npc import Npc
from npcgen.model.rules import Rules
from npcgen.t13.stats import facet_boons_of


class Pair(NamedTuple):
    """A Facet that kept its Boon, and its Anti-Facet. Both Boons are before Scale."""

    kept: str
    kept_boon: int
    anti: str
    anti_boon: int
    because: str


class Promotion(NamedTuple):
    scale: int
    pairs: tuple[Pair, ...]


def promote(npc: Npc, rules: Rules, keep: Collection[str] = ()) -> Promotion:
    scale = npc.boons.facet - rules.boons.average
    pair_total = 2 * rules.boons.average
    boon_of = facet_boons_of(npc, rules)
    pairs = []
    for yang, facet in rules.facets.items():
        if facet.polarity == "yang":
            kept, because = _keeper(yang, facet.anti, npc, boon_of, keep)
            boon = max(1, min(boon_of[kept] - scale, pair_total - 1))
            pairs.append(Pair(kept, boon, rules.facets[kept].anti, pair_total - boon, because))
    return Promotion(scale, tuple(pairs))


def _keeper(yang: str, yin: str, npc: Npc, boon_of: dict[str, int], keep: Collection[str]) -> tuple[str, str]:
    if yang in keep and yin in keep:
        raise OptionError(f"{yang} and {yin} are a pair, so only one of them can keep its Boon.")
    for because, claims in (("asked", keep), ("persona", [npc.persona.facet]), ("core", [npc.core.facet])):
        for facet in (yang, yin):
            if facet in claims:
                return facet, because
    if boon_of[yang] == boon_of[yin]:
        return yang, "yang"
    return max(yang, yin, key=boon_of.__getitem__), "higher"
