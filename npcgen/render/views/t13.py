"""An NPC in T13's terms."""

from itertools import groupby

from npcgen.cards.notation import suit_of
from npcgen.model.npc import Annex, Hitch, Npc
from npcgen.model.plot import Embodiment, Plot, Scene, Side
from npcgen.model.rules import Rules
from npcgen.render.views.npc import Ability, Box, Group, NpcView, Row, Section
from npcgen.t13.boons import dice_for
from npcgen.t13.i_ching import solid_lines


def t13_view(npc: Npc, rules: Rules) -> NpcView:
    def dice(boon: int) -> str:
        return str(dice_for(boon, rules.boons))

    it, shape = npc.portrayal, rules.geometry.shapes[npc.geometry]
    walk_on = rules.types[npc.type].annex is not None and len(npc.annexes) == 1
    standing = [f"{npc.experience} {npc.type}", npc.power if npc.source else f"{npc.power} power", f"Scale {npc.scale}"]
    standing += ["Detailed"] * npc.detailed
    standing += [f"Conflict {npc.conflict_boon}"] if npc.conflict_boon else []
    ladder = [
        Row(
            rung(it.circumstance, rules),
            it.task,
            field=f"proficiencies.{at}.task",
            why=it.task if npc.source else "Top of the ladder",
        )
        for at, it in enumerate(npc.proficiencies, 1)
    ]
    die = f"bonus die {npc.proficiency_die}"
    usual_rolls = f"{dice(npc.boons.facet)}, or {dice(npc.boons.skill)} if skilled"
    return NpcView(
        *(npc.id, npc.name, it.role, it.look, it.quote),
        card=npc.card,
        accent=suit_of(npc.card),
        card_name=rules.cards[npc.card].name,
        about=", ".join(filter(None, (npc.type * walk_on, npc.age, npc.pronouns))),
        rows=story_rows(
            npc,
            [
                Row(
                    "Resolved" if it.resolved else "Hitch",
                    it.text,
                    _hitch_note(it, rules),
                    why=f"Bane of {rules.facets[it.facet].hitch.label}",
                )
                for it in npc.hitches
            ],
            manner_note=f"Core: {rules.facets[npc.core.facet].core.label}",
            want_note=f"Persona: {rules.facets[npc.persona.facet].persona.label}",
        ),
        walk_on=walk_on,
        rolls=f"Rolls {npc.annexes[0].dice} for everything" if walk_on else f"Rolls {usual_rolls}",
        threat=_threat(npc),
        archetype=shown_archetype(npc),
        standing=[*standing, f"Personality {npc.boons.personality} ({dice(npc.boons.personality)})"],
        boxes=[Box(stat.name, str(stat.boon), dice(stat.boon)) for stat in npc.stats],
        groups_title="Annexes",
        groups=[_group(list(alike), rules) for _, alike in groupby(enumerate(npc.annexes, 1), _rolls_alike)],
        sections=[*source_sections(npc), *([Section("Proficiencies", die, ladder, 2)] if ladder else [])],
        footer=f"Geometry {npc.geometry}, {shape.name}" + (f" ({shape.gift})" if shape.gift else ""),
        hexagrams=[(number, solid_lines(number, rules)) for number in npc.hexagrams],
        notes=npc.notes,
        reasons=npc.explain or (),
        facts=_facts(npc),
    )


def shown_archetype(npc: Npc) -> str:
    """A wolf may draw the Soldier's card, but has no trade."""
    return "Creature" if npc.source and npc.source.mind != "person" else npc.archetype


def story_rows(npc: Npc, hitches: list[Row], manner_note: str = "", want_note: str = "") -> list[Row]:
    """What to do with an NPC, in the order that a narrator needs it."""
    it = npc.portrayal
    before = [Row("Play", it.manner, manner_note, field="manner"), Row("Wants", it.want, want_note, field="want")]
    hitches = [row._replace(field=f"hitches.{at}.text") for at, row in enumerate(hitches, 1)]
    after = [Row("Secret", it.secret, field="secret"), Row("Hook", it.hook, field="hook")]
    after.append(Row("Knows", npc.knows or "", link=npc.plot or "", field="knows"))
    for at, tie in enumerate(npc.relations, 1):
        after.append(Row("Tie", tie.text, link=tie.to, tie=tie.kind, field=f"relations.{at}.text"))
    return [*(row for row in before if row.text), *hitches, *(row for row in after if row.text)]


def source_sections(npc: Npc) -> list[Section]:
    """What a converted NPC's own game says, and has no counterpart here."""
    if npc.source is None:
        return []
    rows = [Row(label, text) for label, text in npc.source.details.items()]
    rows += [Row("Assumed", " ".join(npc.source.assumed))] if npc.source.assumed else []
    rating, grade = npc.source.rating, npc.source.grade
    grade = f"rated {rating}, {grade}" if rating and rating.lower() != grade else grade
    return [Section(f"From {npc.source.game or npc.source.system}", grade, rows)]


def rung(circumstance: str, rules: Rules) -> str:
    """`Great +13`."""
    step = rules.circumstances[circumstance]
    return f"{step.label} {'(halve)' if step.halve else f'{step.add:+}'}"


def _threat(npc: Npc) -> str:
    strongest = {annex.kind: annex for annex in sorted(npc.annexes, key=lambda annex: annex.boon)}
    return ", ".join(f"{it.kind.title()} {it.dice} (cards {it.draw}/{it.play})" for it in reversed(strongest.values()))


def _hitch_note(hitch: Hitch, rules: Rules) -> str:
    facet = rules.facets[hitch.facet]
    if hitch.resolved:
        return f"was {facet.hitch.label}; gives {facet.resolved_hitch.label}"
    return f"{facet.hitch.label}, a {hitch.tier.title()}, Bane {hitch.bane}"


def _rolls_alike(numbered: tuple[int, Annex]) -> tuple[str, int]:
    return numbered[1].kind, numbered[1].boon


def _group(annexes: list[tuple[int, Annex]], rules: Rules) -> Group:
    _, first = annexes[0]
    title = f"{first.kind.title()} {first.boon}"
    abilities = [_ability(annex, rules)._replace(field=f"annexes.{at}") for at, annex in annexes]
    return Group(title, first.dice, f"draw {first.draw}, play {first.play}", abilities, f"{first.draw}/{first.play}")


def _ability(annex: Annex, rules: Rules) -> Ability:
    costs = [rules.facets[facet].umbral for facet in annex.umbrals]
    benefits = [rules.facets[facet].nimbed for facet in annex.nimbeds]
    parts = [(label, readings) for label, readings in (("Cost", costs), ("Benefit", benefits)) if readings]
    terms = " ".join(f"{label}: {'; '.join(it.text for it in readings)}." for label, readings in parts)
    return Ability(annex.name, annex.text, terms)


def _facts(npc: Npc) -> dict[str, str | int | None]:
    names = ("pronouns", "card", "archetype", "type", "age", "experience", "power", "scale", "conflict_boon")
    kinds = ("facet", "skill", "talent", "power", "personality")
    return {
        **{name: getattr(npc, name) for name in names},
        **{f"{kind}_boon": getattr(npc.boons, kind) for kind in kinds},
        "persona": npc.persona.facet,
        "core": npc.core.facet,
        "seed": npc.seed,
    }


class T13PlotTerms:
    shows_cards = True

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def about(self, plot: Plot) -> list[str]:
        shared = [f"shares {plot.shared_facet}"] if plot.shared_facet else []
        return [*shared, self._rules.cards[plot.significator].name, f"Conflict Boon {plot.conflict_boon}"]

    def side(self, side: Side) -> str:
        return f"{self._rules.cards[side.significator].name}, total {side.total}"

    def lever(self, embodied: Embodiment) -> str:
        return f"{embodied.facet} {embodied.boon}, {embodied.embodiment} {embodied.form}"

    def challenge(self, scene: Scene) -> list[str]:
        difficulty = [] if scene.difficulty is None else [f"difficulty {scene.difficulty}"]
        return [*difficulty, f"Tension {scene.tension}", *([f"{scene.stakes} Stakes"] if scene.stakes else [])]
