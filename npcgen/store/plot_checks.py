"""A loaded plot checked against the rules."""

from dataclasses import replace

from npcgen.inputs.faults import Fault, unknown
from npcgen.model.plot import Plot, Side
from npcgen.model.rules import Rules
from npcgen.store.npc_checks import Path, Speller


def settled_plot(plot: Plot, rules: Rules, faults: list[Fault]) -> Plot:
    spell = Speller(rules, faults)
    spell.number(("conflict_boon",), plot.conflict_boon)
    scene_ids = [scene.id for scene in plot.scenes]
    for at, revelation in enumerate(plot.revelations):
        for place, clue in enumerate(revelation.clues):
            faults += unknown(("revelations", at, "clues", place, "scene"), "scene", clue.scene, scene_ids)
    return replace(
        plot,
        significator=spell.card(("significator",), plot.significator),
        grid=spell.cards(("grid",), plot.grid),
        sides=tuple(_side(side, ("sides", at), spell) for at, side in enumerate(plot.sides)),
        scenes=tuple(
            replace(it, cards=spell.cards(("scenes", at, "cards"), it.cards)) for at, it in enumerate(plot.scenes)
        ),
        explain=None,
    )


def _side(side: Side, path: Path, spell: Speller) -> Side:
    facets = tuple(
        replace(
            it,
            facet=spell.facet((*path, "facets", at, "facet"), it.facet),
            boon=spell.number((*path, "facets", at, "boon"), it.boon),
            cards=spell.cards((*path, "facets", at, "cards"), it.cards),
        )
        for at, it in enumerate(side.facets)
    )
    significator = spell.card((*path, "significator"), side.significator)
    return replace(side, significator=significator, facets=facets, total=sum(it.boon for it in facets) or side.total)
