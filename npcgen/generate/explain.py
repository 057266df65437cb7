"""The card, table row and arithmetic behind each of an NPC's numbers.

It works from the saved NPC, so it serves a loaded file too, and notices a number changed by hand.
"""

from collections.abc import Iterator

from npcgen.cards.notation import signed
from npcgen.model.npc import Annex, Npc, Reason
from npcgen.model.rules import Rules
from npcgen.model.t13_tables import Formula
from npcgen.t13 import annexes, boons, experience, hitches, power, stats
from npcgen.t13.geometry import letter_values
from npcgen.t13.i_ching import solid_lines
from npcgen.words import counted, listed

BY_HAND = "set by hand"

_TERM_NAMES = {
    "conflict": "Conflict Boon",
    "score": "Score",
    "half-boon": "Half-Boon",
    "half": "half the Conflict",
}


def explain(npc: Npc, rules: Rules) -> tuple[Reason, ...]:
    if npc.detailed:
        return (
            *_promotion(npc, rules),
            *hitch_reasons(npc, rules),
            *annex_reasons(npc, rules),
            *sign_reasons(npc, rules),
        )
    parts = (
        _standing,
        _scale,
        _boons,
        _stats,
        hitch_reasons,
        _annex_counts,
        annex_reasons,
        _ladder,
        sign_reasons,
    )
    return tuple(reason for part in parts for reason in part(npc, rules))


def checked_reason(what: str, saved: int, worked_out: int, how: str, ruling: str = "") -> Reason:
    if saved == worked_out:
        return Reason(what, str(saved), how, ruling)
    if saved == boons.clamp(worked_out):
        return Reason(what, str(saved), f"{how} = {worked_out}", f"a Boon stays within 1–{boons.HIGHEST_BOON:,}")
    return Reason(what, str(saved), f"{BY_HAND}; the rule gives {boons.clamp(worked_out)}: {how}")


def _standing(npc: Npc, rules: Rules) -> Iterator[Reason]:
    def chosen(option: str, value: str, row: str, ruling: str) -> Reason:
        asked = option in npc.given
        return Reason(option.title(), value, f"{'given' if asked else 'dealt'}; {row}", "" if asked else ruling)

    age, character = rules.ages[npc.age], rules.types[npc.type]
    gives = f"{npc.archetype}, Persona {npc.persona.facet}, Core {npc.core.facet}"
    yield chosen("card", signed(npc.card), f"{rules.cards[npc.card].name} gives {gives}", "")
    yield chosen("type", npc.type, f"{character.min}–{character.max} Hitches", "the first type that fits")
    yield chosen("age", npc.age, f"Scale {age.scale:+}, Proficiency die {age.die}", "how often each age comes")
    allowed = experience.hitches_allowed(character, npc.experience, rules.experience) or range(1)
    span = f"{allowed[0]}–{allowed[-1]}" if len(allowed) > 1 else str(allowed[0])
    row = "an Extra ignores the tiers" if character.annex else f"Hitches allowed to this type: {span}"
    yield chosen("experience", npc.experience, row, "how often each tier comes")
    resolved = f"{sum(hitch.resolved for hitch in npc.hitches)} resolved"
    capped = ", within the party's cap" if "party_hitches" in npc.given else ""
    yield chosen("hitches", str(len(npc.hitches)), resolved + capped, "the usual count for the tier")


def _promotion(npc: Npc, rules: Rules) -> Iterator[Reason]:
    yield Reason("Scale", str(npc.scale), f"Facet Boon {npc.boons.facet} − {rules.boons.average}", "set on promotion")
    by_facet = stats.facet_boons_of(npc, rules)
    for name, facet in rules.facets.items():
        if facet.polarity == "yang":
            own, anti = by_facet[name], by_facet[facet.anti]
            how = f"{own - npc.scale} and {anti - npc.scale} before Scale; a pair adds up to {2 * rules.boons.average}"
            yield Reason(f"{name} and {facet.anti}", f"{own}, {anti}", how)


def _scale(npc: Npc, rules: Rules) -> Iterator[Reason]:
    from_age = rules.ages[npc.age].scale
    how = f"age {from_age:+}, and {counted(npc.scale - from_age, 'step')}"
    if "scale" in npc.given:
        yield Reason("Scale", str(npc.scale), f"{how} given")
    elif power.needs_conflict(rules.power_levels[npc.power]):
        yield Reason("Scale", str(npc.scale), how, "no steps where the Conflict sets the power")
    else:
        yield Reason("Scale", str(npc.scale), how, "steps follow experience and the Hitch count")


def _boons(npc: Npc, rules: Rules) -> Iterator[Reason]:
    level, conflict = rules.power_levels[npc.power], npc.conflict_boon
    if conflict is None and power.needs_conflict(level):
        return
    terms = power.conflict_terms(conflict) if conflict else {}
    if conflict:
        how = f"Value {boons.value(conflict):,}, Score {terms['score']}, Half-Boon {terms['half-boon']}"
        default = "conflict" not in npc.given and conflict == rules.conflict.default
        yield Reason("Conflict Boon", str(conflict), how, "a Story against an average party" if default else "")

    def written(formula: Formula) -> str:
        parts = (str(it) if isinstance(it, int) else f"{_TERM_NAMES[it]} {terms[it]}" for it in formula.sum)
        return f"Reduced({' + '.join(parts)})" if formula.reduced else " + ".join(parts)

    before_scale = power.level_boons(level, conflict)
    for name, formula in power.formulas(level).items():
        how = f"{npc.power} row: {written(formula)} + Scale {npc.scale}"
        ruling = formula.ruling or ("division rounds down" if "half" in formula.sum else "")
        yield checked_reason(
            f"{name.title()} Boon", getattr(npc.boons, name), before_scale[name] + npc.scale, how, ruling
        )
    if conflict and rules.conflict.sets_personality:
        yield checked_reason("Personality Boon", npc.boons.personality, conflict, "equal to the Conflict Boon")
    else:
        yield personality_reason(npc, rules)


def personality_reason(npc: Npc, rules: Rules) -> Reason:
    parts = power.personality_parts(npc.persona.facet, npc.core.facet, npc.hitches, stats.facet_boons_of(npc, rules))
    values = " + ".join(str(boons.value(part)) for part in parts)
    how = f"Persona, Core and Hitches ({listed(parts)}) joined by Value: {values}"
    return checked_reason("Personality Boon", npc.boons.personality, boons.join(parts), how, "which Boons are joined")


def _stats(npc: Npc, rules: Rules) -> Iterator[Reason]:
    shifts = stats.stat_shifts(npc.persona.facet, npc.core.facet, rules.cards[npc.card].npc.hitch, rules)
    for stat in npc.stats:
        own = [(why, facet, shift) for why, facet, shift in shifts if facet in stat.facets]
        how = f"Facet Boon {npc.boons.facet}" + "".join(f", {n:+} for {why.title()} {facet}" for why, facet, n in own)
        total = npc.boons.facet + sum(shift for _, _, shift in own)
        how += f"; rolls {boons.dice_for(stat.boon, rules.boons)}"
        yield checked_reason(stat.name, stat.boon, total, how, "the card shifts its Stats" if own else "")


def hitch_reasons(npc: Npc, rules: Rules) -> Iterator[Reason]:
    facet_boons = stats.facet_boons_of(npc, rules)
    for place, hitch in enumerate(npc.hitches):
        source = f"from {signed(hitch.card)}; " if hitch.card else ""
        how = (
            f"{source}a {hitch.tier.title()} against {hitch.facet} {facet_boons[hitch.facet]}; "
            f"Marks {hitches.marks(hitch.bane):g}, Ruins {hitches.ruins(hitch.bane):g}"
        )
        first_ruling = "a Woe is the Facet's Boon + its Score" if hitch.tier == "woe" else ""
        ruling = "further Hitches are dealt as Quirks or Flaws" if place else first_ruling
        yield Reason(f"Bane of {rules.facets[hitch.facet].hitch.label}", str(hitch.bane), how, ruling)


def _annex_counts(npc: Npc, rules: Rules) -> Iterator[Reason]:
    kinds = [annex.kind for annex in npc.annexes]
    held = listed(counted(kinds.count(kind), kind.title()) for kind in dict.fromkeys(kinds))
    source, conflict = (
        "Conflict" if npc.conflict_boon else "Personality",
        npc.conflict_boon or npc.boons.personality,
    )
    if rules.types[npc.type].annex:
        how, ruling = "an Extra rolls one Annex for everything", "a Super-Annex is the Power Boon + the Score"
        yield Reason("Annexes", held, how, ruling if "super-annex" in kinds else "")
        return
    how = (
        f"{source} Boon {conflict}: its Score {boons.score(conflict):g} counts Skills and Talents, "
        f"and its Draw {boons.draw(conflict):g} Powers"
    )
    most = rules.ages[npc.age].most_annexes_of_a_kind
    yield Reason(
        "Annexes",
        held,
        how,
        f"at most {most} of a kind at this age" if most else "Skills take the larger half",
    )


def annex_reasons(npc: Npc, rules: Rules) -> Iterator[Reason]:
    alike: dict[tuple[str, int], Annex] = {(annex.kind, annex.boon): annex for annex in npc.annexes}
    for annex in alike.values():
        how = (
            f"Score {boons.score(annex.boon):g}, Draw {boons.draw(annex.boon):g}; "
            f"{counted(len(annex.umbrals), 'Umbral')}, {counted(len(annex.nimbeds), 'Nimbed')}"
        )
        ruling = "dice average the Score"
        if annexes.cards_for(annex.kind, annex.boon, rules.annexes)[0] > boons.draw(annex.boon):
            ruling += "; draws one more card than it plays"
        yield Reason(
            f"{annex.kind.title()} {annex.boon}",
            f"{annex.dice}, cards {annex.draw}/{annex.play}",
            how,
            ruling,
        )


def _ladder(npc: Npc, rules: Rules) -> Iterator[Reason]:
    if npc.proficiencies:
        top, lift = rules.ages[npc.age].ladder.top, rules.power_levels[npc.power].rungs
        how = f"{top} for this age, up {counted(lift, 'rung')} for {npc.power} power"
        yield Reason("Top of the ladder", npc.proficiencies[0].circumstance, how, "tasks are placed on the ladder")


def sign_reasons(npc: Npc, rules: Rules) -> Iterator[Reason]:
    values = letter_values(npc.short_name, rules)
    total = sum(value for _, value in values)
    how = " + ".join(f"{letters.title()} {value}" for letters, value in values) + f" = {total}"
    how = how + (", then its digits" if total != npc.geometry else "") if values else "no Latin letters"
    digraph = any(len(letters) > 1 for letters, _ in values)
    yield Reason("Geometry", str(npc.geometry), how, "a digraph replaces its two letters" if digraph else "")
    facet_boons = stats.facet_boons_of(npc, rules)
    for number, yang_facets in zip(npc.hexagrams, rules.i_ching.hexagrams, strict=False):
        lines = (
            f"{yang} {facet_boons[yang]}:{facet_boons[rules.facets[yang].anti]} {'solid' if solid else 'broken'}"
            for yang, solid in zip(yang_facets, solid_lines(number, rules), strict=False)
        )
        yield Reason("Hexagram", str(number), f"Yang against Yin, from the bottom, ties dealt: {', '.join(lines)}")
