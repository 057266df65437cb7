import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcgen import OptionError, deal_npcs
from npcgen.cards.deck import CARDS
from tests.support import every_line

AGES = ["new-born", "infant", "kid", "young-adult", "adult", "aged"]
TIERS = ["fresh", "experienced", "veteran", "maxed"]
# The fewest and most Hitches of each tier.
SPANS = {
    "grunt": [(1, 3), (2, 2), (3, 3), (4, 4)],
    "goblin": [(2, 4), (3, 3), (3, 4), (5, 5)],
    "hero": [(3, 5), (4, 4), (4, 7), (8, 8)],
    "demon": [(4, 6), (5, 5), (5, 7), (8, 8)],
    "yarn-teller": [(6, 8), (7, 7), (7, 12), (13, 13)],
    "demon-lord": [(7, 9), (8, 8), (8, 13), (14, 14)],
}
EXTRAS = dict.fromkeys(["vex", "chorus", "cast", "force-of-nature"], [(1, 23)] * 4)

options = st.fixed_dictionaries(
    {},
    optional={
        "age": st.sampled_from(AGES),
        "experience": st.sampled_from(TIERS),
        "type": st.sampled_from([*SPANS, *EXTRAS]),
        "hitches": st.integers(1, 15),
        "party_hitches": st.integers(0, 14),
        "power": st.sampled_from(["simple", "low", "medium", "high"]),
        "conflict": st.integers(16, 2000),
        "scale": st.integers(-40, 40),
        "stats": st.sampled_from(["six", "four", "three", "two", "one"]),
        "role": st.sampled_from(["barkeep", "old sailor", "lighthouse cat", "child"]),
        "cards": st.sampled_from(CARDS),
    },
)


def legal(asked):
    """Every standing that the rules and the options allow, by brute force."""
    return {
        (name, age, tier, count)
        for name in ([asked["type"]] if "type" in asked else SPANS)
        for age in AGES
        for tier, (fewest, most) in zip(TIERS, (SPANS | EXTRAS)[name], strict=True)
        for count in range(fewest, most + 1)
        if (age, tier, count) == (asked.get("age", age), asked.get("experience", tier), asked.get("hitches", count))
        and count <= asked.get("party_hitches", 99) + 1
        and (age != "aged" or tier in ("experienced", "veteran"))
    }


@settings(max_examples=400)
@given(options, st.integers())
def test_any_options_give_a_legal_npc_or_a_clear_refusal(asked, seed):
    if not legal(asked):
        with pytest.raises(OptionError, match=r"^--[a-z-]+ \S+ .*cannot"):
            deal_npcs(seed=seed, **asked)
        return
    (npc,) = deal_npcs(seed=seed, **asked).npcs
    assert (npc.type, npc.age, npc.experience, len(npc.hitches)) in legal(asked)
    assert (npc.power, npc.card) == (asked.get("power", npc.power), asked.get("cards", npc.card))
    assert len({hitch.facet for hitch in npc.hitches}) == len(npc.hitches)
    assert not npc.hitches[0].resolved
    if npc.boons.facet < 1900:
        assert any(it.tier == "woe" for it in npc.hitches) == (npc.type in ("goblin", "demon", "demon-lord"))
    numbers = [it.boon for it in (*npc.stats, *npc.annexes)] + [it.bane for it in npc.hitches]
    assert all(1 <= number <= 2000 for number in numbers)
    assert len({annex.name for annex in npc.annexes}) == len(npc.annexes) > 0
    assert npc.proficiencies[-1].circumstance == "should-not"
    assert all(line and "{" not in line for line in every_line(npc))


@pytest.mark.parametrize("asked", [{}, {"power": "high"}, {"role": "barkeep"}, {"age": "kid"}, {"age": "aged"}])
@pytest.mark.parametrize("seed", range(4))
def test_nothing_repeats_in_a_cast_of_twelve(asked, seed):
    cast = deal_npcs(12, seed=seed, **asked).npcs
    lines = Counter(line for npc in cast for line in every_line(npc) if line != "arkeep")
    assert [line for line, count in lines.items() if count > 1] == []
    assert len({npc.card for npc in cast}) == len({npc.name[0] for npc in cast}) == 12


@pytest.mark.parametrize("age", AGES)
def test_every_card_has_lines_for_every_age(age):
    cast = deal_npcs(54, seed=age, age=age).npcs
    assert {npc.card for npc in cast} == set(CARDS)
    assert all(all(every_line(npc)) for npc in cast)


@pytest.mark.parametrize("age", AGES[:4])
def test_the_young_get_nothing_romantic(library, age):
    romantic = re.compile(
        r"\b(lovers?|flirt\w*|seduc\w+|sweethearts?|courting|suitors?|kiss\w*|in love|romanc\w+)\b", re.I
    )
    for genre in library.rules.genres:
        lines = (line for pool in library.pools(genre).values() for line in pool if age in line.ages)
        assert [
            it.id for it in lines if "romance" in it.tags or romantic.search(f"{it.text} {it.hook} {it.name}")
        ] == []
    assert [npc.archetype for npc in deal_npcs(cards="AH,7H", age=age).npcs] == ["Devoted Friend", "Show-Off"]


def test_unasked_ages_are_seven_to_one_to_two():
    cast = deal_npcs(1500, seed="ages").npcs
    ages = Counter(npc.age for npc in cast)
    assert {age: round(count / 150) for age, count in ages.items()} == {"adult": 7, "young-adult": 1, "aged": 2}
    assert {npc.experience for npc in cast} == {"fresh", "experienced", "veteran"}
    assert len({npc.id for npc in cast}) == 1500
    assert Counter(npc.age for npc in deal_npcs(99, seed=1, experience="fresh").npcs)["young-adult"] > 50


def test_given_cards_come_first_and_are_not_dealt_again():
    cards = [npc.card for npc in deal_npcs(54, cards=["10c, ace of spades", "RJ"]).npcs]
    assert (cards[:3], len(set(cards))) == (["10C", "AS", "RJ"], 54)


@pytest.mark.parametrize("change", [{"name": "Desi"}, {"power": "high"}, {"stats": "two"}, {"pronouns": "xe/xem"}])
def test_changing_one_option_leaves_the_person_alone(change):
    before, after = (deal_npcs(seed="same", **asked).npcs[0] for asked in ({}, change))
    assert (before.card, before.age, before.portrayal) == (after.card, after.age, after.portrayal)


def test_a_role_brings_its_own_lines_age_and_pronouns():
    first, second = deal_npcs(2, seed=1, role="Innkeeper").npcs
    assert first.lines["dress"].startswith("fantasy.dress.barkeep.")
    assert first.portrayal.role == second.portrayal.role == "Innkeeper"
    assert first.portrayal.want != second.portrayal.want
    assert {(npc.age, npc.pronouns) for npc in deal_npcs(9, role="old queen").npcs} == {("aged", "she/her")}
    assert deal_npcs(role="old queen", age="kid").npcs[0].age == "kid"


def test_an_npc_goes_by_a_first_name():
    assert deal_npcs(name="Captain Robert Vane").npcs[0].geometry == 4
