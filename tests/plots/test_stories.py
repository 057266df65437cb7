import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcgen import deal_plot, export, load, to_text
from npcgen.cards.deck import CARDS
from npcgen.model.document import references
from tests.support import bookmarks, page_texts, pdf_text, squeezed, write

SPREADS = ["simple", "internalised", "balanced", "complete", "complex", "exceptional"]
SMALLEST = {"scene": 0, "act": 0, "story": 0, "chapter": 1, "arc": 1}


def assert_whole(document):
    npcs, plots = {it.id: it for it in document.npcs}, {it.id: it for it in document.plots}
    assert len(npcs | plots) == len(document.npcs) + len(document.plots)
    assert not re.search(
        r"[{}]|\w\.\.|,,| ,", "\n".join(re.findall(r'": "(.*)"', to_text(document, "json"))).replace("...", "")
    )
    for it in (*document.npcs, *document.plots):
        assert references(it) <= {*npcs, *plots}
    for plot in document.plots:
        drawn = [*plot.grid, *plot.plight, *(card for scene in plot.scenes for card in scene.cards)]
        assert plot.significator not in drawn
        assert plot.rank == "scene" or len(set(drawn[:53])) == len(drawn[:53])
        assert len(plot.cast) >= 5
        assert {it.npc for it in plot.cast} == {npc for scene in plot.scenes for npc in scene.cast}
        assert all(scene.place and scene.success and scene.failure for scene in plot.scenes)
        assert all(len(scene.choices) == 2 for scene in plot.scenes if scene.beat == "weft")
        assert len({it.text for it in plot.endings}) == 7
        if plot.rank not in ("scene", "act"):
            for revelation in plot.revelations:
                assert len({it.scene for it in revelation.clues}) == len({it.text for it in revelation.clues}) == 3
            finale = next(at for at, scene in enumerate(plot.scenes) if scene.beat == "finale")
            assert plot.scenes[finale].tension > max(scene.tension for scene in plot.scenes[:finale])


@settings(max_examples=40)
@given(st.integers(), st.sampled_from(list(SMALLEST)), st.integers(0, 5))
def test_any_seed_rank_and_spread_gives_a_whole_plot(seed, rank, spread):
    assert_whole(deal_plot(seed=seed, rank=rank, spread=SPREADS[max(spread, SMALLEST[rank])]))


def test_every_card_has_a_scheme_in_every_genre(rules):
    for genre in rules.genres:
        titles = set()
        for card in CARDS:
            grid = [other for other in CARDS[len(titles) % 40 :] if other != card][:4]
            story = deal_plot(cards=[*grid, card], genre=genre, seed=card)
            titles.add(story.plots[0].title)
            assert "{" not in "".join(scene.text for scene in story.plots[0].scenes) + story.plots[0].premise
        assert len(titles) == 54


def test_the_loom_has_a_pair_for_each_active_side_and_one_more():
    pairs = [sum(it.beat == "warp" for it in deal_plot(spread=name).plots[0].scenes) for name in SPREADS[:3]]
    assert pairs == [3, 4, 6]


def test_a_cycle_is_made_of_linked_parts():
    cycle = deal_plot(rank="cycle", seed=1)
    assert_whole(cycle)
    plots = {it.id: it for it in cycle.plots}
    assert [sum(it.rank == rank for it in cycle.plots) for rank in ("epic", "volume", "arc", "chapter")] == [
        3,
        9,
        27,
        54,
    ]
    for part in cycle.plots[1:]:
        larger = plots[part.parent]
        assert part.id in larger.parts
        assert {it.npc for it in part.cast} & {it.npc for it in larger.cast}
        assert all(
            any(it.facet == part.shared_facet for side in plot.sides for it in side.facets) for plot in (part, larger)
        )


def test_a_plot_survives_saving(tmp_path):
    arc = deal_plot(rank="arc", seed=2)
    assert load(write(tmp_path / "arc.yaml", to_text(arc, "yaml"))) == arc
    assert (
        "by hand"
        not in to_text(arc, explain=True).partition("# The cast")[0].split("Why these numbers")[1].split("\n# ")[0]
    )


@pytest.mark.parametrize(("seed", "paper"), [(1, "a4"), (2, "letter"), (3, "letter")])
def test_a_one_shot_takes_two_pages(tmp_path, seed, paper):
    story = deal_plot(length="one-shot", seed=seed)
    assert [it.beat for it in story.plots[0].scenes] == ["hook", "warp", "warp", "weft", "warp", "finale"]
    assert len(page_texts(*export(story, tmp_path / "out.pdf", paper=paper))) == 2


def test_the_booklet_opens_with_a_one_page_summary(tmp_path):
    story = deal_plot(seed=4)
    (plot,) = story.plots
    (pdf,) = export(story, tmp_path / "out.pdf", paper="letter")
    assert bookmarks(pdf)[:2] == [(plot.title, 2), ("Means and troubles", 3)]
    lines = [plot.premise, *(it.text for it in (*plot.scenes, *plot.endings, *plot.revelations[0].clues))]
    assert [line for line in lines if squeezed(line) not in pdf_text(pdf)] == []


@pytest.mark.parametrize("name", ["md", "json", "html", "foundry", "csv"])
def test_players_see_nothing_that_marks_the_villain(name):
    story = deal_plot(seed=5)
    (plot,) = story.plots
    shown = html.unescape(re.sub(r"(?s)<style>.*</style>", "", to_text(story, name, audience="players")))
    assert [word for word in ("dominant", "boss", plot.premise, plot.revelations[0].text) if word in shown] == []
    assert sorted((npc.name for npc in story.npcs), key=shown.index) == sorted(npc.name for npc in story.npcs)


def test_clue_slips_hold_the_clues_and_no_more(tmp_path):
    story = deal_plot(seed=6)
    text = pdf_text(*export(story, tmp_path / "out.pdf", layout="clues"))
    for revelation in story.plots[0].revelations:
        assert all(squeezed(clue.text) in text for clue in revelation.clues)
        assert squeezed(revelation.text) not in text


def test_avoided_themes_are_left_out_of_plots(library):
    tagged = {line.id for pool in library.plot_pools("fantasy").values() for line in pool if line.tags}
    for seed in range(10):
        story = deal_plot(seed=seed, avoid=list(library.rules.themes))
        assert tagged.isdisjoint(story.plots[0].lines)
