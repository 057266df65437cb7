"""Skills, Talents and Powers: how many, how strong, and the cards that they draw."""

from npcgen.model.npc import Boons
from npcgen.model.t13_tables import Age, AnnexKind, AnnexTable, CharacterType, Formula, PowerLevel
from npcgen.t13 import boons


def annex_counts(conflict: int, age: Age, character: CharacterType) -> dict[AnnexKind, int]:
    """`conflict` is the Conflict Boon, or the Personality Boon where there is none."""
    if character.annex:
        return {character.annex: 1}
    score = int(boons.score(conflict))
    counts: dict[AnnexKind, int] = {
        "power": int(boons.draw(conflict)),
        "talent": score // 2,
        "skill": score - score // 2,
    }
    most = age.most_annexes_of_a_kind
    return counts if most is None else {kind: min(count, most) for kind, count in counts.items()}


def annex_boon(kind: AnnexKind, npc_boons: Boons, conflict: int) -> int:
    if kind == "super-annex":
        return boons.clamp(npc_boons.power + int(boons.score(conflict)))
    return {"skill": npc_boons.skill, "talent": npc_boons.talent, "power": npc_boons.power}[kind]


def annex_formula(kind: AnnexKind, level: PowerLevel) -> Formula:
    """The cell of the power table that gives this kind its Umbrals and Nimbeds."""
    return {"skill": level.skill, "talent": level.talent}.get(kind, level.power)


def cards_for(kind: AnnexKind, boon: int, table: AnnexTable) -> tuple[int, int]:
    """Cards drawn, and cards played."""
    play = table.plays[kind]
    draw = int(boons.draw(boon))
    return (max(draw, play + 1) if table.spare_card else draw), play
