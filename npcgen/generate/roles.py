"""What a narrator's own word for a role implies."""

from typing import NamedTuple

from npcgen.content.lines import ANY, Line, Pools
from npcgen.model.rules import Rules
from npcgen.words import words_of


class AskedRole(NamedTuple):
    text: str
    key: str | None  # under which lines were written for it
    likely_ages: tuple[str, ...]
    rules_out: frozenset[str] = frozenset()


def read_role(text: str, pools: Pools, rules: Rules) -> AskedRole:
    words = words_of(text)
    hinted = tuple(age for age, hints in rules.people.age_words.items() if hints.intersection(words))
    # Any role at all may be typed, so it goes to an adult unless it says otherwise.
    ages = hinted[:1] or tuple(name for name, age in rules.ages.items() if age.grown)
    trade = _trade_named(words, pools)
    return AskedRole(text, trade.name, ages, trade.rules_out) if trade else AskedRole(text, None, ages)


def implied_pronouns(text: str, rules: Rules) -> str | None:
    """From a word like `queen`. The owner in `the queen's taster` does not count."""
    words = words_of(text.casefold().split(" of ")[0].split(" to ")[0])
    fits = [pronouns for pronouns, hints in rules.people.pronoun_words.items() if hints.intersection(words)]
    return fits[0] if len(fits) == 1 else None


def _trade_named(words: list[str], pools: Pools) -> Line | None:
    """The trade with the longest name in the text; of two, the later, as `guard` in `temple guard`."""
    spaced = f" {' '.join(words)} "
    matches = [
        (len(name), spaced.rindex(phrase), trade.name, trade)
        for trade in pools.get(("trade", ANY), ())
        for name in map(words_of, (trade.name, trade.text, *trade.also))
        for phrase in (f" {' '.join(name)} ", f" {' '.join(name)}s ", f" {''.join(name)} ")
        if phrase in spaced
    ]
    return max(matches, key=lambda match: match[:3])[3] if matches else None
