from dataclasses import replace

import pytest
import yaml

from npcgen import OptionError, deal_npcs
from npcgen.cards.notation import parse_card
from npcgen.chance import Stream
from npcgen.t13 import experience, hitches, power
from npcgen.t13.geometry import geometry
from npcgen.t13.i_ching import hexagrams
from npcgen.t13.promotion import promote
from tests.support import SHARED, needs_shared


def one(**options):
    return deal_npcs(**{"seed": "s", "age": "adult", "experience": "fresh"} | options).npcs[0]


@pytest.mark.parametrize(
    ("conflict", "expected"),
    [
        (26, [(7, 17, 13, 26), (9, 22, 26, 31), (13, 24, 26, 33)]),
        (35, [(8, 23, 17, 35), (11, 28, 35, 40), (17, 31, 35, 43)]),
        (54, [(11, 36, 27, 54), (15, 41, 54, 59), (27, 47, 54, 65)]),
    ],
)
def test_power_levels(rules, conflict, expected):
    levels = [rules.power_levels[name] for name in ("low", "medium", "high")]
    assert [tuple(power.level_boons(level, conflict).values()) for level in levels] == expected


@pytest.mark.parametrize(
    ("level", "talent", "strongest"),
    [("simple", (1, 1), (2, 3)), ("low", (1, 0), (1, 2)), ("medium", (1, 1), (1, 2)), ("high", (1, 2), (2, 4))],
)
def test_umbrals_and_nimbeds(level, talent, strongest):
    found = {(it.kind, len(it.umbrals), len(it.nimbeds)) for it in one(power=level).annexes}
    assert found == {("skill", 0, 0), ("talent", *talent), ("power", *strongest)}


def test_a_guard_at_medium_power():
    guard = one(cards="10C", conflict=54)
    assert (guard.archetype, guard.persona.facet, guard.core.facet, guard.power) == (
        "Guard",
        "Rook",
        "Burden",
        "medium",
    )
    assert [stat.boon for stat in guard.stats] == [12, 17, 16, 15, 15, 15]
    assert [(it.facet, it.bane, it.tier) for it in guard.hitches] == [("Fury", 12, "flaw")]
    assert [it.kind for it in guard.annexes] == ["power"] * 3 + ["talent"] * 5 + ["skill"] * 6
    assert guard.boons.personality == 54


def test_personality_is_calculated_without_a_conflict():
    # Rook 15, Burden 14 and a Bane of 10 have Values 83 + 74 + 45 = 202, and Boon 26 has 203.
    guard = one(cards="10C")
    assert (guard.conflict_boon, guard.boons.personality, len(guard.annexes)) == (None, 26, 7 + 2)


@pytest.mark.parametrize(
    ("age", "scale", "die"),
    [
        ("new-born", -4, "1d3-1"),
        ("infant", -3, "1d3"),
        ("kid", -2, "1d4"),
        ("young-adult", -1, "1d5"),
        ("adult", 0, "1d6"),
    ],
)
def test_ages(age, scale, die):
    npc = one(age=age)
    assert (npc.scale, npc.proficiency_die, npc.boons.facet, npc.boons.power) == (scale, die, 13 + scale, 31 + scale)


@pytest.mark.parametrize(
    ("name", "spans"),
    [
        ("grunt", [(1, 3), (2, 2), (3, 3), (4, 4)]),
        ("goblin", [(2, 4), (3, 3), (3, 4), (5, 5)]),
        ("hero", [(3, 5), (4, 4), (4, 7), (8, 8)]),
        ("demon", [(4, 6), (5, 5), (5, 7), (8, 8)]),
        ("yarn-teller", [(6, 8), (7, 7), (7, 12), (13, 13)]),
        ("demon-lord", [(7, 9), (8, 8), (8, 13), (14, 14)]),
    ],
)
def test_hitches_allowed(rules, name, spans):
    found = [experience.hitches_allowed(rules.types[name], tier, rules.experience) for tier in experience.TIERS]
    assert [(it[0], it[-1]) for it in found] == spans


@pytest.mark.parametrize(
    ("tier", "count", "resolved", "scale"),
    [("fresh", 3, 0, 0), ("experienced", 4, 1, 2), ("veteran", 7, 3, 6), ("maxed", 8, 4, 8)],
)
def test_experience_gives_resolved_hitches_and_scale(tier, count, resolved, scale):
    hero = one(type="hero", experience=tier, hitches=count)
    assert [it.resolved for it in hero.hitches] == [False] * (count - resolved) + [True] * resolved
    assert hero.scale == scale


def test_tiers_marks_and_ruins():
    assert [hitches.tier_of(bane, 13) for bane in (6, 7, 13, 14)] == ["quirk", "flaw", "flaw", "woe"]
    assert (hitches.first_bane(13, needs_woe=True), hitches.marks(17), hitches.ruins(17)) == (17, 5, 2)


@pytest.mark.parametrize(
    ("name", "kind", "boon", "play"),
    [
        ("vex", "skill", 41, 1),
        ("chorus", "talent", 54, 2),
        ("cast", "power", 59, 3),
        ("force-of-nature", "super-annex", 70, 4),
    ],
)
def test_extras_roll_one_annex(name, kind, boon, play):
    extra = one(type=name, conflict=54)
    assert ([(it.kind, it.boon, it.play) for it in extra.annexes], len(extra.hitches)) == ([(kind, boon, play)], 1)


def test_groupings_follow_suit_and_polarity(rules):
    for stat, facets in rules.groupings["four"].items():
        assert {rules.facets[facet].suit for facet in facets} == {stat.split()[0].lower()}
    for stat, facets in rules.groupings["two"].items():
        assert {rules.facets[facet].polarity for facet in facets} == {stat.lower()}
    for facets in rules.groupings["three"].values():
        assert {rules.facets[facet].anti for facet in facets} == set(facets)
    assert [stat.boon for stat in one(stats="one").stats] == [13]


def test_promotion(rules):
    guard = one(cards="10C", power="high")
    promotion = promote(guard, rules)
    pairs = {pair.kept: pair[1:] for pair in promotion.pairs}
    assert (promotion.scale, len(pairs)) == (14, 12)
    assert pairs["Rook"] == (15, "Trial", 11, "persona")
    assert pairs["Burden"] == (14, "Gossamer", 12, "core")
    assert pairs["Quiet"] == (13, "Fury", 13, "higher")
    assert pairs["Awe"] == (13, "Jeer", 13, "yang")
    assert ("Trial", 10, "Rook", 16, "asked") in promote(guard, rules, keep=["Trial"]).pairs
    giant = replace(guard, stats=tuple(replace(stat, boon=90) for stat in guard.stats))
    assert {(pair.kept_boon, pair.anti_boon) for pair in promote(giant, rules).pairs} == {(25, 1)}
    with pytest.raises(OptionError, match="Trial and Rook"):
        promote(guard, rules, keep=["Trial", "Rook"])


@pytest.mark.parametrize(
    ("name", "number"),
    [("Desi", 7), ("Robert", 4), ("Bob", 11), ("Bobby", 5), ("Robbie", 10), ("Dési", 7), ("Thea", 6), ("李", 0)],
)
def test_geometry(rules, name, number):
    assert geometry(name, rules) == number


def test_hexagrams(rules):
    yang_ahead = {name: 14 if facet.polarity == "yang" else 12 for name, facet in rules.facets.items()}
    assert hexagrams(yang_ahead, rules, Stream()) == (1, 1)
    # Heaven below earth is Peace, and a lone broken line at the top is Breakthrough.
    assert hexagrams(yang_ahead | dict.fromkeys(["Fury", "Gossamer", "Heresy", "Zeal"], 1), rules, Stream()) == (11, 43)


@pytest.mark.parametrize("typed", ["10C", "10c", "10♣", "10♣️", "ten of clubs", "The Ten of Clubs", "10 clubs"])
def test_ways_to_type_a_card(typed):
    assert parse_card(typed) == "10C"


@needs_shared
def test_the_deck_has_the_games_facts(rules):
    for card in yaml.safe_load((SHARED / "rules/cards.yaml").read_text()):
        ours = rules.cards[card["id"]]
        assert (ours.pips, list(ours.facets)) == (card["pips"], card["facets"])
        assert all(getattr(ours.npc, slot) == card["npc"][slot] for slot in ("persona", "core", "hitch"))
        assert ours.text.rstrip(".") != card["gist"].rstrip(".")
    for facet in yaml.safe_load((SHARED / "rules/facets.yaml").read_text()):
        assert all(
            getattr(rules.facets[facet["name"]], key) == facet[key] for key in ("letter", "polarity", "anti", "suit")
        )
