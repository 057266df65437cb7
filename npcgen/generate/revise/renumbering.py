"""New numbers for the same person, after a change of card, age, experience, type or power."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from npcgen.chance import Stream
from npcgen.errors import OptionError
from npcgen.generate.abilities import AbilityDealer
from npcgen.generate.cast import archetype_name
from npcgen.generate.numbers import Level, deal_numbers, level_for
from npcgen.generate.options import NpcOptions, checked
from npcgen.generate.portrayal import Portraitist
from npcgen.generate.revise.authorship import Authorship
from npcgen.generate.standing import Standing, StandingDealer
from npcgen.generate.stock import Stock
from npcgen.generate.yarn import yarn_of
from npcgen.model.npc import Annex, Hitch, Npc, Proficiency, Trait
from npcgen.t13 import annexes, proficiencies
from npcgen.t13.i_ching import hexagrams

OPTIONS = ("age", "experience", "type", "power", "conflict", "scale", "hitches", "stats", "level")


class Renumberer:
    """For a dealt Archetype. What the narrator wrote, and no longer has a place, moves to the notes."""

    def __init__(self, npc: Npc, stock: Stock, authorship: Authorship) -> None:
        self._npc, self._stock, self._rules, self._authorship = npc, stock, stock.rules, authorship
        self._chance = Stream(npc.seed, "npc", npc.seat)
        self._displaced: list[str] = []

    def renumbered(self, changes: dict[str, Any], card: str | None = None) -> Npc:
        npc, rules, card = self._npc, self._rules, card or self._npc.card
        options = checked(replace(self._as_it_is(changes), **changes), rules)
        standing, level = self._standing(options, changes), level_for(options, rules)
        numbers = deal_numbers(card, standing, level, options, rules, self._chance, npc)
        words = Portraitist(card, standing.age, self._stock.lines, rules, self._chance)
        abilities = AbilityDealer(card, standing, level, self._stock.lines, rules, self._chance)
        hitches = self._hitches(numbers.hitches, words)
        new_annexes = self._annexes(abilities.annexes(numbers.boons), level)
        yarn = yarn_of(numbers.facet_boons, numbers.boons.facet, options.level, "", rules)
        return replace(
            npc,
            card=card,
            archetype=archetype_name(card, standing.age, rules),
            type=standing.type,
            age=standing.age,
            experience=standing.experience,
            power=level.name,
            scale=numbers.scale,
            conflict_boon=level.conflict,
            boons=numbers.boons,
            persona=Trait(rules.cards[card].npc.persona),
            core=Trait(rules.cards[card].npc.core),
            hitches=hitches,
            stats=numbers.stats,
            annexes=new_annexes,
            proficiency_die=rules.ages[standing.age].die,
            proficiencies=self._ladder(standing, level),
            hexagrams=hexagrams(numbers.facet_boons, rules, self._chance.branch("hexagrams")),
            yarn=replace(npc.yarn, level=yarn.level, ranks=yarn.ranks) if npc.yarn else yarn,
            given=tuple(dict.fromkeys([*npc.given, *changes])),
            notes="\n".join(filter(None, (npc.notes, *self._displaced))),
        )

    def _as_it_is(self, changes: dict[str, Any]) -> NpcOptions:
        npc, rules = self._npc, self._rules
        names = [stat.name for stat in npc.stats]
        return NpcOptions(
            type=npc.type,
            age=npc.age,
            power=None if "conflict" in changes and npc.conflict_boon is None else npc.power,
            conflict=None if str(changes.get("power")).lower() == rules.conflict.level_without else npc.conflict_boon,
            scale=npc.scale - rules.ages[npc.age].scale if "scale" in npc.given else None,
            stats=next((grouping for grouping, stats in rules.groupings.items() if list(stats) == names), None),
            level=npc.yarn.level if npc.yarn and "level" in npc.given else None,
        )

    def _standing(self, options: NpcOptions, changes: dict[str, Any]) -> Standing:
        """The tier and the Hitch count stay as they are, as far as the changes allow."""
        tier, count = options.experience or self._npc.experience, options.hitches or len(self._npc.hitches)
        same_row = not changes.keys() & {"experience", "type"}
        tries = [(tier, count if same_row else options.hitches), (tier, options.hitches)]
        tries += [(options.experience or "experienced", options.hitches)]
        for experience, hitches in tries:
            try:
                return StandingDealer(replace(options, experience=experience, hitches=hitches), self._rules).deal(
                    self._chance
                )
            except OptionError:
                continue
        return StandingDealer(options, self._rules).deal(self._chance)

    def _hitches(self, bare: Sequence[Hitch], words: Portraitist) -> tuple[Hitch, ...]:
        earlier = {hitch.facet: hitch for hitch in self._npc.hitches}
        found = []
        for place, hitch in enumerate(bare):
            old = earlier.pop(hitch.facet, None)
            same_sort = old and old.resolved == hitch.resolved and (old.resolved or old.tier == hitch.tier)
            if old and (same_sort or not self._authorship.item_is_dealt(old)):
                found.append(replace(hitch, text=old.text, line=old.line))
            else:
                found.append(words.worded(hitch, first=not place))
        self._displaced += [
            f"Former Hitch: {it.text}" for it in earlier.values() if not self._authorship.item_is_dealt(it)
        ]
        return tuple(found)

    def _annexes(self, dealt: Sequence[Annex], level: Level) -> tuple[Annex, ...]:
        """The old Annexes take the new numbers, and newly dealt ones make up the count."""
        spare, found = list(self._npc.annexes), []
        for kind in dict.fromkeys(annex.kind for annex in dealt):
            places = [annex for annex in dealt if annex.kind == kind]
            own = [annex for annex in spare if annex.kind == kind]
            kept = sorted(own, key=self._authorship.item_is_dealt)[: len(places)]
            found += [self._with_numbers(annex, places[0], level) for annex in own if annex in kept] + places[
                len(kept) :
            ]
            spare = [annex for annex in spare if annex not in kept]
        self._displaced += [
            f"Former Annex: {it.name}. {it.text}" for it in spare if not self._authorship.item_is_dealt(it)
        ]
        return tuple(found)

    def _with_numbers(self, annex: Annex, like: Annex, level: Level) -> Annex:
        formula = annexes.annex_formula(annex.kind, self._rules.power_levels[level.name])
        line = self._authorship.line(annex.line)
        umbrals = dict.fromkeys([*annex.umbrals, *(line.umbrals if line else ()), *like.umbrals])
        nimbeds = dict.fromkeys([*annex.nimbeds, *(line.nimbeds if line else ()), *like.nimbeds])
        numbered = replace(annex, boon=like.boon, dice=like.dice, draw=like.draw, play=like.play)
        return replace(numbered, umbrals=tuple(umbrals)[: formula.umbrals], nimbeds=tuple(nimbeds)[: formula.nimbeds])

    def _ladder(self, standing: Standing, level: Level) -> tuple[Proficiency, ...]:
        npc, rules = self._npc, self._rules
        if (standing.age, level.name) == (npc.age, npc.power):
            return npc.proficiencies
        movable = [it for it in npc.proficiencies if it.line and not rules.circumstances[it.circumstance].halve]
        rungs = iter(proficiencies.rungs(rules.ages[standing.age], rules.power_levels[level.name], len(movable), rules))
        return tuple(replace(it, circumstance=next(rungs)) if it in movable else it for it in npc.proficiencies)


def has_own_numbers(npc: Npc) -> bool:
    """Whether its numbers come from another game or a promotion, and so cannot be dealt again."""
    return npc.source is not None or npc.detailed
