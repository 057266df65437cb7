"""Tension, Stakes, difficulty, and the hero whom a Hook catches."""

from collections.abc import Sequence

from npcgen.model.deck import Card
from npcgen.model.party import Hero
from npcgen.model.plot_tables import Drama
from npcgen.t13 import boons
from npcgen.words import words_of


def next_tension(beat: str, so_far: Sequence[int], drama: Drama) -> int:
    """A Warp raises it, a Weft lowers it, and the finale tops all before it."""
    moved = {"warp": so_far[-1] + 1, "weft": so_far[-1] - 1, "finale": max(so_far) + 1, "gain": 1}
    return max(1, min(moved.get(beat, so_far[-1]), len(drama.tensions)))


def stakes(card: Card, act: str, drama: Drama) -> str:
    """The highest of the card's blend, moved into the Act's range."""
    named = [drama.stakes.index(word) for word in words_of(card.ordeal.stakes) if word in drama.stakes]
    lowest, highest = map(drama.stakes.index, drama.act_stakes[act])
    return drama.stakes[min(max([*named, lowest]), highest)]


def difficulty(opposing_total: int, tension: int) -> int:
    return int(boons.score(opposing_total)) + tension


def hero_caught(aspect: Card, facet: str, heroes: Sequence[Hero], average: int) -> Hero:
    """Whoever has the card's Facet in the part of the sheet that it names, or else has most of that Facet."""
    named = words_of(aspect.readings["aspect"].label)

    def fit(hero: Hero) -> tuple[int, ...]:
        has = {"persona": hero.persona == facet, "core": hero.core == facet, "hitch": facet in hero.hitches}
        at_hitches = any(word.startswith("hitch") for word in named)
        in_named_part = any(held and (part in named or (part == "hitch" and at_hitches)) for part, held in has.items())
        return in_named_part, (hero.hitch_count or 0) * at_hitches, sum(has.values()), hero.boons.get(facet, average)

    return max(heroes, key=fit)
