"""Changes to an NPC whose Stats are its own: promotion, and a new age for the promoted and the converted."""

from collections.abc import Collection
from dataclasses import replace

from npcgen.arithmetic import mean_boon
from npcgen.errors import NpcgenError
from npcgen.model.npc import Annex, Boons, Npc, Stat
from npcgen.model.rules import Rules
from npcgen.t13 import annexes, boons, hitches, power
from npcgen.t13.promotion import Promotion, promote
from npcgen.t13.stats import facet_boons, facet_boons_of


def promoted(npc: Npc, keep: Collection[str], rules: Rules) -> tuple[Npc, Promotion]:
    if npc.detailed:
        raise NpcgenError(f"{npc.name} is a Detailed character already.")
    promotion = promote(npc, rules, keep)
    before_scale = (
        (facet, boon) for it in promotion.pairs for facet, boon in ((it.kept, it.kept_boon), (it.anti, it.anti_boon))
    )
    stats = tuple(Stat(facet, boons.clamp(boon + promotion.scale), (facet,)) for facet, boon in before_scale)
    return replace(_with_stats(npc, stats, rules), scale=promotion.scale, detailed=True), promotion


def aged(npc: Npc, age: str, rules: Rules) -> Npc:
    """A new age changes only Scale, and the numbers that include it."""
    shift = rules.ages[age].scale - rules.ages[npc.age].scale
    stats = tuple(replace(stat, boon=boons.clamp(stat.boon + shift)) for stat in npc.stats)
    older = replace(
        _with_stats(npc, stats, rules), age=age, scale=npc.scale + shift, proficiency_die=rules.ages[age].die
    )
    by_facet = facet_boons_of(older, rules)
    new_annexes = tuple(_moved(annex, shift, by_facet if npc.source else {}, rules) for annex in npc.annexes)
    best = {
        kind: max(
            (it.boon for it in new_annexes if it.kind == kind), default=boons.clamp(getattr(npc.boons, kind) + shift)
        )
        for kind in ("skill", "talent", "power")
    }
    facet = mean_boon(stat.boon for stat in stats) if npc.source and stats else boons.clamp(npc.boons.facet + shift)
    parts = power.personality_parts(npc.persona.facet, npc.core.facet, older.hitches, by_facet)
    return replace(
        older, annexes=new_annexes, boons=Boons(facet, **best, personality=npc.conflict_boon or boons.join(parts))
    )


def _with_stats(npc: Npc, stats: tuple[Stat, ...], rules: Rules) -> Npc:
    """Each Hitch stays as bad as it was, against its Facet's new Boon."""
    old = facet_boons_of(npc, rules)
    new = old | facet_boons(stats)
    moved = (replace(it, bane=hitches.carried_bane(it.bane, old[it.facet], new[it.facet])) for it in npc.hitches)
    return replace(
        npc, stats=stats, hitches=tuple(replace(it, tier=hitches.tier_of(it.bane, new[it.facet])) for it in moved)
    )


def _moved(annex: Annex, shift: int, by_facet: dict[str, int], rules: Rules) -> Annex:
    facets = [facet for facet in (annex.root, annex.channel, *annex.umbrals) if facet in by_facet]
    boon = boons.join(by_facet[facet] for facet in facets if facet) if facets else boons.clamp(annex.boon + shift)
    draw, play = annexes.cards_for(annex.kind, boon, rules.annexes)
    return replace(annex, boon=boon, dice=str(boons.dice_for(boon, rules.boons)), draw=draw, play=play)
