import pytest

from npcgen import deal_plot
from npcgen.chance import Stream
from npcgen.t13 import conflict, drama
from tests.support import write

EXAMPLE = "10D,3C,7C,6D,AC"


def test_the_worked_example():
    (plot,) = deal_plot(cards=EXAMPLE).plots
    read = {
        it.side: (it.significator, [(f.embodiment, f.form, f.facet, f.boon) for f in it.facets]) for it in plot.sides
    }
    assert read == {
        "dominant": ("10D", [("pushed", "core", "Sin", 14), ("hidden", "hitch", "Virtue", 14)]),
        "pressed": ("3C", [("pushed", "emotions", "Fury", 13), ("pulled", "persona", "Gossamer", 13)]),
        "above": ("7C", [("hidden", "hitch", "Quiet", 15)]),
        "deeper-shadows": ("7C", [("hidden", "hitch", "Fury", 13)]),
    }
    assert (plot.significator, plot.conflict_boon, [it.total for it in plot.sides[:2]]) == ("AC", 54, [28, 26])
    assert all(9 <= scene.difficulty <= 13 for scene in plot.scenes if scene.difficulty)


def test_deeper_shadows_are_never_a_character(library):
    _, second = conflict.read_side(
        "deeper-shadows", ["7C", "10D", "3C", "6D"], 2, library.plotting, library.rules, Stream()
    )
    assert (second.embodiment, second.form, second.facet) == ("hidden", "emotions", "Sin")


@pytest.mark.parametrize(
    ("side", "party", "boon"), [("dominant", 15, 18), ("dominant", 19, 20), ("above", 13, 19), ("below", 13, 16)]
)
def test_boons_over_a_pressed_key_of_17(library, side, party, boon):
    assert conflict.facet_boon(side, party, [17], library.plotting) == boon


def test_an_ace_has_one_facet_for_the_whole_grid():
    for seed in range(5):
        sides = {it.side: it.facets for it in deal_plot(cards="AD,3C,7C,6D,AC", seed=seed).plots[0].sides}
        assert sides["pressed"][0].facet == sides["deeper-shadows"][0].facet


def test_the_cast_embodies_the_conflict():
    story = deal_plot(cards=EXAMPLE, seed=1)
    boss, underdog, second, judge, _, henchman = story.npcs
    assert (boss.core.facet, second.persona.facet) == ("Sin", "Gossamer")
    assert [it.annexes[0].root for it in (boss, underdog, second)] == ["Sin", "Fury", "Gossamer"]
    assert [it.power for it in (boss, underdog, second, judge, henchman)] == ["high", "low", "low", "medium", "low"]
    assert ({it.conflict_boon for it in story.npcs}, henchman.type) == ({54}, "chorus")


def test_a_party_sets_boons_the_cap_and_the_hooks(tmp_path):
    party = write(
        tmp_path / "party.yaml", "- {name: Wren, boons: {sin: 19}, hitches: []}\n- {name: Osk, boons: {Strength: 16}}"
    )
    story = deal_plot(cards=EXAMPLE, party=party)
    (plot,) = story.plots
    assert [[it.boon for it in side.facets] for side in plot.sides[:3]] == [[20, 17], [16, 16], [18]]
    assert {len(npc.hitches) for npc in story.npcs} == {1}
    assert {scene.aim.split(",")[0] for scene in plot.scenes[:2]} == {"Wren", "Osk"}


def test_stakes_move_into_the_acts_range(library):
    ambition = library.rules.cards["AD"]  # Low to Extreme
    assert [drama.stakes(ambition, act, library.plotting.drama) for act in ("frame", "zenith")] == ["medium", "extreme"]


@pytest.mark.parametrize(
    ("spread", "cards", "labels"),
    [
        ("hook", "AD,QD", ["Opportunity", "Yang"]),
        ("warp", "AD,QD", ["Quest", "Requirements"]),
        ("weft", "AD,QD,10H", ["Win", "Creativity", "Insult Tennis"]),
        ("scene", "AD,QD", ["The Ambition", "Revelation", "", "", "", ""]),
    ],
)
def test_the_authors_spreads(cli, spread, cards, labels):
    drawn = cli(f"draw --spread {spread} --cards {cards} -f json").data["cards"]
    assert all(label in it["label"] for label, it in zip(labels, drawn, strict=True))


def test_every_spread_can_be_drawn(cli, library):
    for spread in (*library.plotting.spreads, *library.plotting.conflict_spreads):
        assert cli(f"draw --spread {spread}").out.startswith("- **")


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--cards 10D,3C,7C", "3 cards, but a spread takes 5, 10"),
        ("--cards 10D,3C,7C,3C,AC", "3C is given 2 times"),
        ("--cards 10D,3C,7C,1X,AC", "no card '1X'"),
        (f"--cards {EXAMPLE} --spread balanced", "the balanced spread takes 17"),
        ("--rank volume --spread simple", "smallest that fits is balanced"),
        ("--party party.yaml", "party.yaml:2: there is no Facet or Stat 'Kye'. Did you mean 'Key'?"),
        ("--party nameless.yaml", "nameless.yaml:1: 'name' is missing"),
    ],
)
def test_errors_name_the_card_or_line(cli, options, says):
    write("party.yaml", "- name: Wren\n  boons: {Kye: 17}")
    write("nameless.yaml", "- {hitches: 2}")
    result = cli(f"plot {options}")
    assert (result.status > 0, says in result.err) == (True, True)
