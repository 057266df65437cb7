import csv
from decimal import Decimal, localcontext
from fractions import Fraction
from pathlib import Path

import icepool
import pytest

from npcgen.dice import parse_dice
from npcgen.errors import OptionError
from npcgen.t13 import annexes, boons, proficiencies

PUBLISHED = list(csv.DictReader(Path(__file__).with_name("published-boons.csv").read_text().splitlines()))


def test_the_published_table(cli):
    rows = cli("boon 1-40 -f json").data
    assert [{key: row[key] for key in PUBLISHED[0]} for row in rows] == [
        {key: float(value) for key, value in row.items()} for row in PUBLISHED
    ]
    assert list(rows[0]) == ["boon", "value", "super_value", "score", "draw", "half_boon", "dice"]


def precise_value(boon):
    with localcontext(prec=150):
        return round(boon * (Decimal(2).ln() * (Decimal(boon).ln() / 3).exp()).exp())


def test_floats_give_every_value_exactly():
    assert [boons.value(boon) for boon in range(1, 2001)] == [precise_value(boon) for boon in range(1, 2001)]


@pytest.mark.parametrize("boon", [365, 366, 1000, 2000])
def test_large_super_values_keep_every_digit(boon):
    assert boons.super_value(boon) == precise_value(precise_value(boon))


@pytest.mark.parametrize(("boon", "half"), [(26, 17), (35, 23), (54, 36)])
def test_half_boon(boon, half):
    assert boons.half_boon(boon) == half


def test_joining_by_value():
    assert [boons.join([13] * count) for count in (1, 2, 3, 4)] == [13, 21, 26, 31]


@pytest.mark.parametrize(
    ("kind", "boon", "dice", "cards"),
    [("skill", 28, "d4+5", (2, 1)), ("talent", 35, "d6+5", (3, 2)), ("power", 48, "d10+5", (4, 3))],
)
def test_the_pages_example_annexes(rules, kind, boon, dice, cards):
    assert str(boons.dice_for(boon, rules.boons)) == dice
    assert annexes.cards_for(kind, boon, rules.annexes) == cards


def test_the_bare_draw_is_a_house_rule(rules):
    assert annexes.cards_for("power", 48, rules.annexes.model_copy(update={"spare_card": False})) == (3, 3)


def test_every_boons_dice_average_its_score(rules):
    for boon in range(1, 2001):
        dice = boons.dice_for(boon, rules.boons)
        assert int(sum(faces + 1 for faces in dice.faces) / 2 + dice.modifier) == int(boons.score(boon))
    assert [str(boons.dice_for(boon, rules.boons)) for boon in (1, 2, 13, 59)] == ["d2-1", "d2", "d8", "2d6+5"]


def test_odds_agree_with_icepool(cli):
    ours, theirs = (icepool.d4 + 5 + icepool.d6) // 2, icepool.d6
    exact = cli("roll 28 --bonus 1d6 -c should-not --against d6 -f json").data["exact"]
    assert Fraction(exact["win"]) == (ours > theirs).probability(True)
    assert Fraction(exact["tie"]) == (ours == theirs).probability(True)
    report = cli("roll 2d6+5 -c expert --difficulty 29 -f json").data
    assert Fraction(report["exact"]["success"]) == (2 @ icepool.d6 + 21 >= 29).probability(True)
    assert report["total"] == sum(report["rolled"]) + 21
    assert report["result"] == ("success" if report["total"] >= 29 else "failure")


def test_the_ladder(rules):
    assert [proficiencies.adjusted(9, rung) for rung in rules.circumstances.values()] == [4, 12, 16, 19, 22, 25, 30]


@pytest.mark.parametrize("text", ["", "5", "d", "d1", "2d6+", "d6-d4", "101d6", "d6 d6", "0d6", "x"])
def test_bad_dice_are_refused(text):
    with pytest.raises(OptionError):
        parse_dice(text)
