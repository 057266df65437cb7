"""Type, age, experience and Hitch count, which constrain each other and so are dealt together."""

from dataclasses import replace
from typing import NamedTuple

from npcgen.chance import Stream
from npcgen.errors import OptionError
from npcgen.generate.options import NpcOptions, flag
from npcgen.model.rules import Rules
from npcgen.model.t13_tables import Experience
from npcgen.t13 import experience
from npcgen.words import counted, listed

_CONSTRAINTS = ("type", "age", "experience", "hitches", "party_hitches")

Possible = dict[str, dict[Experience, range]]  # Hitch counts, by age and tier


class Standing(NamedTuple):
    type: str
    age: str
    experience: Experience
    hitches: int


class StandingDealer:
    def __init__(self, options: NpcOptions, rules: Rules, likely_ages: tuple[str, ...] = ()) -> None:
        """`likely_ages` suit the role. They give way to any option that was given."""
        self._rules = rules
        found = _first_type_that_fits(options, rules)
        if found is None:
            raise OptionError(_why_not(options, rules))
        self._type, possible = found
        self._possible = {age: possible[age] for age in likely_ages if age in possible} or possible
        self._age_weights = {age: self._weight(age, options) for age in self._possible}

    def _weight(self, name: str, options: NpcOptions) -> int:
        age = self._rules.ages[name]
        if options.experience == "fresh":
            return age.weight_if_fresh
        return age.weight

    def deal(self, chance: Stream) -> Standing:
        age = chance.branch("age").weighted(self._age_weights)
        tiers, weights = self._possible[age], self._rules.ages[age].experience
        tier = chance.branch("experience").weighted({tier: weights[tier] for tier in tiers})
        counts = experience.hitches_dealt(self._rules.types[self._type], tier, tiers[tier], self._rules.experience)
        hitches = chance.branch("hitch count").choice(counts) if len(counts) > 1 else counts[0]
        return Standing(self._type, age, tier, hitches)


def _first_type_that_fits(options: NpcOptions, rules: Rules) -> tuple[str, Possible] | None:
    for name in [options.type] if options.type else [name for name, it in rules.types.items() if not it.annex]:
        if possible := _possible(name, options, rules):
            return name, possible
    return None


def _possible(character: str, options: NpcOptions, rules: Rules) -> Possible:
    found: Possible = {}
    for age in [options.age] if options.age else rules.ages:
        for tier in rules.ages[age].experience:
            counts = experience.hitches_allowed(rules.types[character], tier, rules.experience)
            if options.hitches is not None:
                counts = range(max(counts.start, options.hitches), min(counts.stop, options.hitches + 1))
            if options.party_hitches is not None:
                cap = experience.hitch_cap(options.party_hitches, rules.experience)
                counts = range(counts.start, min(counts.stop, cap + 1))
            if counts and options.experience in (None, tier):
                found.setdefault(age, {})[tier] = counts
    return found


def _why_not(options: NpcOptions, rules: Rules) -> str:
    """Name the fewest options that clash, and the rule that they break."""
    for name in _CONSTRAINTS:
        without = replace(options, **{name: None})  # type: ignore[arg-type]
        if name != "type" and _first_type_that_fits(without, rules) is None:
            options = without
    flags = [f"{flag(name)} {value}" for name in _CONSTRAINTS if (value := getattr(options, name)) is not None]
    clash = f"{listed(flags)} cannot {'be met' if len(flags) == 1 else 'go together'}"
    if options.hitches is None and options.party_hitches is None:
        tiers = rules.ages[options.age].experience if options.age else ()
        return f"{clash}: at that age an NPC is {listed(tiers, 'or')}."
    if options.party_hitches is not None:
        cap = experience.hitch_cap(options.party_hitches, rules.experience)
        allows = f"that party allows at most {counted(cap, 'Hitch', 'Hitches')}"
        if options.hitches is not None:
            return f"{clash}: {allows}."
        return f"{clash}: {allows}, and such an NPC has {_counts(options, rules)}."
    advice = "" if options.type else " An Extra (such as --type cast) may have any number."
    return f"{clash}: such an NPC has {_counts(options, rules)} Hitches.{advice}"


def _counts(options: NpcOptions, rules: Rules) -> str:
    unlimited = replace(options, hitches=None, party_hitches=None)
    types = [options.type] if options.type else [name for name, it in rules.types.items() if not it.annex]
    by_age = (tiers for name in types for tiers in _possible(name, unlimited, rules).values())
    counts = sorted({count for tiers in by_age for counts in tiers.values() for count in counts})
    unbroken = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
    return f"{counts[0]} to {counts[-1]}" if unbroken else listed(counts, "or")
