"""An NPC's numbers, from the card, the standing and the power level."""

from typing import NamedTuple

from npcgen.cards.deck import Deck
from npcgen.chance import Stream
from npcgen.generate.options import NpcOptions
from npcgen.generate.standing import Standing
from npcgen.model.npc import Boons, Hitch, Npc, Stat
from npcgen.model.rules import Rules
from npcgen.t13 import boons, experience, hitches, power, stats


class Level(NamedTuple):
    name: str
    conflict: int | None


class Numbers(NamedTuple):
    scale: int
    boons: Boons
    stats: tuple[Stat, ...]
    facet_boons: dict[str, int]
    hitches: tuple[Hitch, ...]  # as yet without their words


def level_for(options: NpcOptions, rules: Rules) -> Level:
    table = rules.conflict
    name = options.power or (table.level_with if options.conflict else table.level_without)
    needs_conflict = power.needs_conflict(rules.power_levels[name])
    return Level(name, options.conflict or (table.default if needs_conflict else None))


def deal_numbers(
    card: str,
    standing: Standing,
    level: Level,
    options: NpcOptions,
    rules: Rules,
    chance: Stream,
    earlier: Npc | None = None,
) -> Numbers:
    """`earlier` is the same NPC before a change, whose further Hitches stay as far as they can."""
    archetype, row = rules.cards[card].npc, rules.power_levels[level.name]
    steps = options.scale
    if steps is None:
        steps = 0 if power.needs_conflict(row) else experience.scale_steps(standing.experience, standing.hitches)
    scale = rules.ages[standing.age].scale + steps
    found = power.level_boons(row, level.conflict, scale)
    shifts = stats.stat_shifts(archetype.persona, archetype.core, archetype.hitch, rules)
    npc_stats = stats.build_stats(options.stats or rules.stats.default, found["facet"], shifts, rules)
    facet_boons = stats.facet_boons(npc_stats)
    npc_hitches = _deal_hitches(card, standing, facet_boons, rules, chance, earlier)
    if level.conflict and rules.conflict.sets_personality:
        personality = level.conflict
    else:
        parts = power.personality_parts(archetype.persona, archetype.core, npc_hitches, facet_boons)
        personality = boons.join(parts)
    return Numbers(scale, Boons(**found, personality=personality), npc_stats, facet_boons, npc_hitches)


def _deal_hitches(
    card: str, standing: Standing, facet_boons: dict[str, int], rules: Rules, chance: Stream, earlier: Npc | None
) -> tuple[Hitch, ...]:
    character = rules.types[standing.type]
    resolved = experience.hitches_resolved(character, standing.experience, standing.hitches, rules.experience)
    had = {hitch.facet: hitch for hitch in earlier.hitches[1:]} if earlier else {}
    dealt = []
    for place, (facet, source) in enumerate(_hitch_cards(card, standing.hitches, had, rules, chance).items()):
        boon = facet_boons[facet]
        if place == 0:
            bane = hitches.first_bane(boon, character.needs_woe)
        elif earlier and facet in had:
            bane = hitches.carried_bane(had[facet].bane, stats.facet_boons_of(earlier, rules)[facet], boon)
        else:
            bane = chance.branch(f"bane {facet}").between(max(1, boon // 4), boon)
        is_resolved = place >= standing.hitches - resolved
        dealt.append(Hitch(facet, bane, hitches.tier_of(bane, boon), is_resolved, card=source))
    return tuple(dealt)


def _hitch_cards(card: str, count: int, had: dict[str, Hitch], rules: Rules, chance: Stream) -> dict[str, str | None]:
    """The card for each Hitch Facet. Further ones come from a deck of the NPC's own."""
    found: dict[str, str | None] = {rules.cards[card].npc.hitch: card}
    for facet, hitch in had.items():
        if len(found) < count:
            found.setdefault(facet, hitch.card)
    if len(found) < count:
        deck = Deck(chance.branch("hitch deck"), drawn=[card])
        while len(found) < count:
            further = deck.draw()
            found.setdefault(rules.cards[further].npc.hitch, further)
    return found
