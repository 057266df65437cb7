"""The power levels: an Archetype's Boons from its plot's Conflict Boon."""

from collections.abc import Iterable, Mapping

from npcgen.model.npc import Hitch
from npcgen.model.t13_tables import Formula, PowerLevel, Term
from npcgen.t13 import boons


def conflict_terms(conflict: int) -> dict[Term, int]:
    return {
        "conflict": conflict,
        "score": int(boons.score(conflict)),
        "half-boon": int(boons.half_boon(conflict)),
        "half": conflict // 2,
    }


def formulas(level: PowerLevel) -> dict[str, Formula]:
    return {"facet": level.facet, "skill": level.skill, "talent": level.talent, "power": level.power}


def needs_conflict(level: PowerLevel) -> bool:
    return any(isinstance(term, str) for formula in formulas(level).values() for term in formula.sum)


def level_boons(level: PowerLevel, conflict: int | None, scale: int = 0) -> dict[str, int]:
    """The Facet, Skill, Talent and Power Boons, with Scale added."""
    terms = conflict_terms(conflict) if conflict else {}
    found = {}
    for name, formula in formulas(level).items():
        total = sum(term if isinstance(term, int) else terms[term] for term in formula.sum)
        found[name] = boons.clamp((int(boons.reduced(total)) if formula.reduced else total) + scale)
    return found


def personality_parts(persona: str, core: str, hitches: Iterable[Hitch], facet_boons: Mapping[str, int]) -> list[int]:
    """The Boons that join by Value into a calculated Personality Boon."""
    from_hitches = [facet_boons[hitch.facet] if hitch.resolved else hitch.bane for hitch in hitches]
    return [facet_boons[persona], facet_boons[core], *from_hitches]
