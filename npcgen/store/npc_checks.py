"""A loaded NPC checked against the rules, with everything that follows from its Boons worked out again."""

from collections.abc import Collection
from dataclasses import fields, replace

from npcgen.cards.notation import parse_card
from npcgen.errors import OptionError, choose
from npcgen.inputs.faults import Fault, unknown
from npcgen.model.npc import CONVERTED, Annex, Hitch, Npc, Trait, Yarn
from npcgen.model.rules import Rules
from npcgen.t13 import annexes, boons, hitches, stats
from npcgen.t13.geometry import geometry, name_forms
from npcgen.yarn import characters

Path = tuple[str | int, ...]


class Speller:
    """Gives each value its proper spelling, and notes a fault where there is none."""

    def __init__(self, rules: Rules, faults: list[Fault]) -> None:
        self._rules, self._faults = rules, faults

    def one_of(self, path: Path, what: str, typed: str, known: Collection[str]) -> str:
        if typed in known:
            return typed
        try:
            return choose(what, typed, known)
        except OptionError:
            self._faults += unknown(path, what, typed, known)
            return next(iter(known))

    def facet(self, path: Path, typed: str) -> str:
        return self.one_of(path, "Facet", typed, self._rules.facets)

    def facets(self, path: Path, typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.facet(path, facet) for facet in typed)

    def card(self, path: Path, typed: str) -> str:
        try:
            return typed if typed in self._rules.cards else parse_card(typed)
        except OptionError as error:
            self._faults.append(Fault(path, str(error)))
            return next(iter(self._rules.cards))

    def cards(self, path: Path, typed: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.card(path, card) for card in typed)

    def number(self, path: Path, number: int, highest: int = boons.HIGHEST_BOON) -> int:
        if not 1 <= number <= highest:
            self._faults.append(Fault(path, f"'{path[-1]}' must be from 1 to {highest:,}, not {number:,}."))
        return max(1, min(number, highest))


def settled(npc: Npc, rules: Rules, faults: list[Fault]) -> Npc:
    spell = Speller(rules, faults)
    for field in fields(npc.boons):
        spell.number(("boons", field.name), getattr(npc.boons, field.name))
    npc_stats = tuple(
        replace(
            it,
            boon=spell.number(("stats", at, "boon"), it.boon),
            facets=spell.facets(("stats", at), it.facets),
        )
        for at, it in enumerate(npc.stats)
    )
    facet_boons = stats.facet_boons_of(replace(npc, stats=npc_stats), rules)
    age = spell.one_of(("age",), "age", npc.age, rules.ages)
    # Once the name has been changed by hand, the saved forms only say what the text still uses.
    forms = npc.name_forms or name_forms(npc.name, rules)
    goes_by = forms.get("short") if forms.get("full") == npc.name else name_forms(npc.name, rules)["short"]
    return replace(
        npc,
        card=spell.card(("card",), npc.card),
        type=spell.one_of(("type",), "type", npc.type, rules.types),
        age=age,
        power=spell.one_of(("power",), "power level", npc.power, [*rules.power_levels, CONVERTED]),
        conflict_boon=npc.conflict_boon and spell.number(("conflict_boon",), npc.conflict_boon),
        persona=Trait(spell.facet(("persona", "facet"), npc.persona.facet)),
        core=Trait(spell.facet(("core", "facet"), npc.core.facet)),
        hitches=tuple(_hitch(it, ("hitches", at), facet_boons, spell) for at, it in enumerate(npc.hitches)),
        stats=npc_stats,
        annexes=tuple(_annex(it, ("annexes", at), rules, spell) for at, it in enumerate(npc.annexes)),
        proficiency_die=npc.proficiency_die or rules.ages[age].die,
        proficiencies=tuple(
            replace(
                it,
                circumstance=spell.one_of(("proficiencies", at), "rung", it.circumstance, rules.circumstances),
            )
            for at, it in enumerate(npc.proficiencies)
        ),
        geometry=geometry(goes_by or npc.name, rules),
        hexagrams=tuple(spell.number(("hexagrams",), it, len(rules.i_ching.king_wen)) for it in npc.hexagrams),
        yarn=_yarn(npc, facet_boons, rules, spell),
        name_forms=forms,
        explain=None,
    )


def _yarn(npc: Npc, facet_boons: dict[str, int], rules: Rules, spell: Speller) -> Yarn:
    """What is saved, with whatever is left out worked out from the Boons."""
    assumed, saved = (
        rules.yarn.assumed,
        npc.yarn or Yarn(characters.level_within(boons.score(npc.boons.facet), rules.yarn)),
    )
    level = spell.number(("yarn", "level"), saved.level, assumed.highest_level)
    ranks = characters.ranks_from(characters.stat_leads(facet_boons, npc.boons.facet, rules), level, rules.yarn)
    for name, rank in saved.ranks.items():
        path = ("yarn", "ranks", name)
        ranks[spell.one_of(path, "attribute", name, assumed.attributes)] = spell.number(
            path, rank, assumed.highest_rank
        )
    weapon = saved.weapon or assumed.unarmed
    return Yarn(level, ranks, weapon, saved.reach if saved.weapon else assumed.weapons[weapon])


def _hitch(hitch: Hitch, path: Path, facet_boons: dict[str, int], spell: Speller) -> Hitch:
    facet, bane = spell.facet((*path, "facet"), hitch.facet), spell.number((*path, "bane"), hitch.bane)
    card = hitch.card and spell.card((*path, "card"), hitch.card)
    return replace(hitch, facet=facet, card=card, tier=hitches.tier_of(bane, facet_boons[facet]))


def _annex(annex: Annex, path: Path, rules: Rules, spell: Speller) -> Annex:
    boon = spell.number((*path, "boon"), annex.boon)
    draw, play = annexes.cards_for(annex.kind, boon, rules.annexes)
    return replace(
        annex,
        dice=str(boons.dice_for(boon, rules.boons)),
        draw=draw,
        play=play,
        root=annex.root and spell.facet((*path, "root"), annex.root),
        channel=annex.channel and spell.facet((*path, "channel"), annex.channel),
        umbrals=spell.facets((*path, "umbrals"), annex.umbrals),
        nimbeds=spell.facets((*path, "nimbeds"), annex.nimbeds),
    )
