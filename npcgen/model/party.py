"""The heroes, as far as a plot needs to know them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Hero(NamedTuple):
    name: str
    persona: str | None
    core: str | None
    boons: Mapping[str, int]  # by Facet
    hitches: tuple[str, ...]  # their Facets, where those were given
    hitch_count: int | None


def best_boons(party: Sequence[Hero]) -> dict[str, int]:
    facets = dict.fromkeys(facet for hero in party for facet in hero.boons)
    return {facet: max(hero.boons.get(facet, 0) for hero in party) for facet in facets}


def most_hitches(party: Sequence[Hero]) -> int | None:
    return max((hero.hitch_count for hero in party if hero.hitch_count is not None), default=None)
