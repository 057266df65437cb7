import os
import pty
import re
import subprocess
import sys
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path

import pytest

from npcgen import convert_files, deal_npcs, deal_plot, to_text
from npcgen.yarn import odds
from tests.support import ROOT, page_texts, pdf_text, write


@pytest.mark.parametrize(
    ("unkept", "level", "adversary", "ally", "trouble"),
    [
        ("d8:7,d8:3,d6:6", 7, [6, 2], [6], False),
        ("d8:8,d8:8", 9, [9, 9], [8, 8], False),
        ("d12:12,d6:1,d4:1", 10, [1, 10], [1, 1], True),
    ],
)
def test_the_worked_rolls(cli, unkept, level, adversary, ally, trouble):
    roll = cli(f"yarn roll --kept d10:9,d8:6 --unkept {unkept} --level {level} --ally 4 -f json").data
    assert (roll["feat"], roll["adversary"]["dice"], roll["ally"]["dice"], roll["trouble"]) == (
        15,
        adversary,
        ally,
        trouble,
    )
    assert (roll["adversary"]["total"], roll["ally"]["total"], roll["margin"]) == (
        sum(adversary),
        sum(ally),
        15 - sum(adversary),
    )


def test_donation_denial_fortune_and_absent_forces(cli):
    def roll(more):
        return cli(f"yarn roll --kept d10:9,d8:4 --unkept d8:8,d8:3,d8:2 -f json {more}").data

    assert (
        roll("--level 7 --ally 4 --donate d8:4")["feat"],
        roll("--level 7 --ally 4 --donate d8:4")["ally"]["dice"],
    ) == (9, [8, 4])
    assert roll("--level 7 --ally 4 --deny d8:8")["adversary"]["dice"] == [1, 7]
    assert [roll(f"--fortune {spent}")["trouble"] for spent in (1, 2)] == [False, True]
    assert (roll("--ally 1")["adversary"], roll("--ally 1")["ally"]["dice"], roll("--level 3")["ally"]) == (
        None,
        [8, 3],
        None,
    )


def test_a_pool_shows_each_way_to_keep(cli):
    roll = cli("yarn roll d12:12,d10:9,d6:6,d4:4 --level 10 -f json").data
    # Leaving both high dice turns them to 1 and 2, which beats keeping them against two ghosts.
    assert (len(roll["ways"]), roll["kept"], roll["margin"]) == (6, ["d6:6", "d4:4"], 7)
    assert cli("yarn roll d12:12,d10:9,d6:6,d4:4 --level 10 --keep highest -f json").data["margin"] == 1
    assert [die[:3] for die in cli("yarn roll 2d8 --help-die d4 -f json").data["rolled"]] == ["d8:", "d8:", "d4:"]


def test_a_terminal_asks_which_way():
    ours, theirs = pty.openpty()
    os.write(ours, b"9\n2\n")
    command = [sys.executable, "-m", "npcgen", "yarn", "roll", "d6:6,d6:5,d6:1"]
    subprocess.run(command, stdin=theirs, stdout=theirs, stderr=theirs, check=True, timeout=60)
    shown = b""
    while b"Seed" not in shown:
        shown += os.read(ours, 65536)
    assert b"Choose from 1 to 3" in shown
    assert b"Feat 7" in shown


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("roll d7,d8", "no d7"),
        ("odds d20", "no d20"),
        ("odds 21d6", "1 to 20"),
        ("roll --kept d8:9", "d8 cannot show 9"),
        ("roll --kept d8:6,d8:2 --ally 4 --donate d8:6", "more than the Ally's level, 4"),
        ("roll --kept d8:2 --unkept d4:1,d4:2 --ally 4 --donate d8:2", "only 2 dice"),
        ("roll --kept d8:2 --unkept d6:6 --level 7 --deny d6:6", "at least 7 faces"),
        ("roll d8,d8 --level 13", "1 to 12"),
        ("turn fihgt", "Did you mean 'fight'?"),
        ("turn fight --initiative 11", "only 10"),
    ],
)
def test_errors(cli, command, says):
    result = cli(f"yarn {command}")
    assert (result.status, says in result.err) == (2, True)


def test_an_average_person_crosses_two_zones_or_one_and_attacks(cli):
    for actions in ("zone:2", "zone attack", "zone --scale large"):
        turn = cli(f"yarn turn fight {actions} -f json").data
        assert (turn["steps"], turn["left"], turn["possible"]) == (10, 0, True)
    turn = cli("yarn turn fight move:4 -f json").data
    assert (turn["paces"], turn["feet"], turn["metres"]) == (4, 10, 3)


def test_a_clever_weakling_cannot_search_their_way_to_a_punch(cli):
    strong, feeble = (
        cli(f"yarn turn search attack --ranks awa=8,int=8,str={rank},dex=2 -f json").data for rank in (3, 2)
    )
    assert (strong["steps"], strong["spent"], strong["actions"][0]["cap"], strong["possible"]) == (16, 10, 5, True)
    assert (feeble["actions"][0]["over_cap"], feeble["possible"]) == (True, False)


def test_initiative_abort_and_a_saved_npc(cli):
    turn = cli("yarn turn fight --initiative 3 --margin 2 --abort -f json").data
    assert (turn["initiative"], turn["available"]) == (5, 4)
    cli("npc --card 10C --age adult --experience fresh -o guard.yaml")
    assert cli("yarn turn fight --npc guard.yaml -f json").data["steps"] == 3 + 6


def by_enumeration(pool, level):
    """The chances for keeping the highest and the best, the first's mean Adversary, ghosts and trouble."""
    totals = [0] * 5
    for values in product(*(range(1, faces + 1) for faces in pool)):
        ways = []
        for kept in combinations(range(len(pool)), min(2, len(pool))):
            rest = [at for at in range(len(pool)) if at not in kept]
            turned = sorted((pool[at] + 1 - values[at] for at in rest if pool[at] >= level), reverse=True)[:2]
            adversary, trouble = sum(turned) + level * (2 - len(turned)), sum(values[at] == 1 for at in rest) > 1
            ways.append((sum(values[at] for at in kept), -adversary, not trouble, len(turned) == 2))
        feat, against, calm, solid = max(ways)
        found = (feat + against > 0, max(way[0] + way[1] for way in ways) > 0, -against, not solid, not calm)
        totals = [total + more for total, more in zip(totals, found, strict=True)]
    return [float(Fraction(total, len(list(product(*map(range, pool)))))) for total in totals]


@pytest.mark.parametrize("pool", [(12,), (6, 6), (10, 4, 4), (8, 6, 6, 2), (4, 4, 4, 6, 2, 2)])
def test_odds_agree_with_plain_enumeration(cli, pool):
    report = cli("yarn odds -f json", ",".join(f"d{faces}" for faces in pool)).data
    for it in report["levels"]:
        ours = [it[key] for key in ("keep_highest", "keep_best", "adversary_mean", "ghost", "trouble")]
        assert ours == pytest.approx(by_enumeration(pool, it["level"]), abs=1e-12)
    assert (report["exact"], len(report["levels"])) == (True, 12)


def test_sampling_says_so_and_is_within_its_error(cli, monkeypatch):
    exact = cli("yarn odds d10,d8,d8,d6 -f json").data
    monkeypatch.setattr(odds, "MOST_EXACT_WORK", 0)
    sampled = cli("yarn odds d10,d8,d8,d6 -f json").data
    assert "40,000 sampled rolls" in cli("yarn odds d10,d8,d8,d6").out
    assert [it["keep_best"] for it in sampled["levels"]] == pytest.approx(
        [it["keep_best"] for it in exact["levels"]], abs=2 * sampled["error"]
    )


def test_the_even_level_is_the_highest_of_the_nearest():
    assert odds.even_level([0.9, 0.6, 0.6, 0.4, 0.1]) == 4


@pytest.mark.parametrize("command", ["reference --paper letter", "reference --paper a5", "odds d10,d8,d6"])
def test_printed_aids_take_one_page(cli, command):
    assert cli(f"yarn {command} -o out.pdf").status == 0
    assert (len(page_texts("out.pdf")), "Adversary" in pdf_text("out.pdf")) == (1, True)


def test_ranks_follow_stats_and_level():
    # The Guard's Stats are 3 under, 2 over and 1 over its Facet Boon, and then level with it.
    fourth, eighth = (
        deal_npcs(cards="10C", age="adult", experience="fresh", level=it).npcs[0].yarn for it in (None, 8)
    )
    assert (fourth.level, list(fourth.ranks.values())) == (4, [3, 6, 6, 5, 5, 5])
    assert list(eighth.ranks.values()) == [3, 8, 8, 7, 7, 7]


def test_a_symbaroum_block_comes_out_ready_to_play():
    troll = convert_files(ROOT / "tests/converting/typed/symbaroum-modifiers.txt")
    assert (troll.npcs[0].yarn.level, list(troll.npcs[0].yarn.ranks.values())) == (8, [10, 9, 10, 3, 7, 2])
    sheet = to_text(troll, system="yarn")
    assert all(it in sheet for it in ("Takes d8, d10 or d12. Ghost die 8.", "up to 8", "19 steps", "3 zones a turn"))


@pytest.mark.parametrize("name", ["md", "text", "html", "csv", "foundry"])
def test_no_t13_numbers_are_shown(name):
    shown = re.sub(r"(?s)<style>.*</style>", "", to_text(deal_plot(seed=1), name, system="yarn", explain=True))
    assert re.findall(r"\b(?:Boon|Bane|Scale|Geometry|Tension|Stakes|d\d+\+\d|draw \d|[Dd]ifficulty \d)", shown) == []
    assert "Ghost die" in shown


def test_every_layout_shows_yarn(cli):
    for layout in ("sheet", "cards", "roster", "booklet"):
        cli(f"npc -n 2 --level 7 --system yarn --layout {layout} -o out.html")
        assert re.search(r"(?i)ghost die 7", Path("out.html").read_text())


def test_a_pack_adds_a_focus(cli):
    write(
        "pack/yarn.yaml",
        "yarn: {assumed: {foci: {cast: [intelligence, presence]}, actions: {spell: {steps: 7, foci: [cast]}}}}",
    )
    assert cli("yarn turn cast spell --pack pack -f json").data["left"] == 3
