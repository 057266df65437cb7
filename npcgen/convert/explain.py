"""Each value of a converted NPC's source, beside what it became."""

from collections.abc import Iterator

from npcgen.arithmetic import mean_boon
from npcgen.cards.notation import signed
from npcgen.convert import scores
from npcgen.generate.explain import checked_reason, hitch_reasons, personality_reason, sign_reasons
from npcgen.model.conversion import Conversion
from npcgen.model.games import Game
from npcgen.model.npc import Npc, Reason, Source
from npcgen.model.rules import Rules
from npcgen.t13 import boons
from npcgen.t13.stats import facet_boons_of
from npcgen.words import listed


def explain_conversion(npc: Npc, tables: Conversion, rules: Rules) -> tuple[Reason, ...]:
    source = npc.source
    game = tables.games.get(source.system) if source else None
    chosen = "given" if "card" in npc.given else "the best fit for its name, type and scores"
    mean = mean_boon([stat.boon for stat in npc.stats] or [npc.boons.facet])
    return (
        Reason("Card", signed(npc.card), chosen, "the whole mapping from other games is ours"),
        *(_from_source(npc, source, game, tables) if source and game else ()),
        checked_reason("Facet Boon", npc.boons.facet, mean, "the mean of the Stats"),
        *_annexes(npc, rules),
        personality_reason(npc, rules),
        *hitch_reasons(npc, rules),
        *sign_reasons(npc, rules),
    )


def _from_source(npc: Npc, source: Source, game: Game, tables: Conversion) -> Iterator[Reason]:
    rating = f"rated {source.rating}" if source.rating else "no rating"
    yield Reason("Scale", str(npc.scale), f"{game.name}, {rating}: grade {source.grade}")
    saved = {(stat.name, len(stat.facets)): stat.boon for stat in npc.stats}
    for key, boon in scores.attribute_boons(source.attributes, game, tables).items():
        attribute, score = game.attributes[key], source.attributes.get(key)
        printed = "absent" if score is None else f"{score:+}" if game.scores == "modifiers" else score
        how = f"{key.upper() if len(key) == 3 else key} {printed} is Boon {boon}, + Scale {npc.scale}"
        total = boon + npc.scale
        yield checked_reason(attribute.stat, saved.get((attribute.stat, len(attribute.facets)), total), total, how)
    own = {attribute.stat for attribute in game.attributes.values()}
    for stat in (stat for stat in npc.stats if stat.name not in own):
        yield Reason(stat.name, str(stat.boon), "the mean of its Facets")
    for it in (it for it in npc.proficiencies if it.task in source.skills):
        yield Reason(it.task, it.circumstance, f"printed as {source.skills[it.task] or 'a name alone'}")


def _annexes(npc: Npc, rules: Rules) -> Iterator[Reason]:
    by_facet = facet_boons_of(npc, rules)
    for annex in npc.annexes:
        facets = [facet for facet in (annex.root, annex.channel, *annex.umbrals) if facet]
        joined = boons.join(by_facet[facet] for facet in facets) if facets else annex.boon
        how = f"a {annex.kind.title()}: {listed(f'{facet} {by_facet[facet]}' for facet in facets)} joined by Value"
        yield checked_reason(annex.name, annex.boon, joined, how)
