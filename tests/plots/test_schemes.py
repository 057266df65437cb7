"""What a Scheme or a Lever says for itself, and what stands in where it is silent."""

import re

import pytest
import yaml

from npcgen import deal_plot, to_text
from npcgen.cards.deck import CARDS as DECK
from npcgen.chance import Stream
from npcgen.content.lines import LineDealer, fill_slots
from npcgen.generate.plot.telling import Teller
from tests.support import ROOT, write

CARDS = "2C 3D 4H 5S 10S"


def written(name):
    return yaml.safe_load((ROOT / "tables/plots" / name).read_text(encoding="utf-8"))


def told(text, sentences):
    """Whether one of the sentences is this text, with any words in its slots."""
    pattern = ".+".join(map(re.escape, re.split(r"(?:\b[Aa]t )?\{\w+\}(?:['’]s)?", text))).replace("'", "’")
    return any(re.fullmatch(pattern, sentence) for sentence in sentences)


def test_a_scheme_tells_its_own_outcomes_and_endings():
    scheme = written("modern/schemes-spades.yaml")["scheme"]["10S"]["hundredth"]
    (plot,) = deal_plot(cards=CARDS, genre="modern", seed=1).plots
    outcomes = [
        it for scene in plot.scenes for it in (scene.success, scene.failure, *(c.success for c in scene.choices))
    ]
    own = [
        *scheme["phrases"].values(),
        *(it["won"] for it in scheme["clues"]),
        *(it["stopped"] for it in scheme["steps"]),
    ]
    assert [text for text in own if not told(text, outcomes)] == []
    assert [it.completion for it in plot.endings if not told(scheme["endings"][it.completion], [it.text])] == []
    assert plot.slots["beast"] == scheme["props"]["beast"]


def test_a_scheme_may_leave_them_out(tmp_path, library):
    scheme = written("modern/schemes-spades.yaml")["scheme"]["10S"]["hundredth"]
    bare = {part: text for part, text in scheme.items() if part not in ("props", "phrases", "endings")}
    bare["clues"] = [{**it, "won": ""} for it in scheme["clues"]]
    bare["steps"] = [{**it, "stopped": ""} for it in scheme["steps"]]
    bare["terms"] = "{judge} has lost {beast}."
    pack = {"genre": "modern", "scheme": {"10S": {"hundredth": None, "bare": bare}}}
    write(tmp_path / "pack/bare.yaml", yaml.safe_dump(pack))
    story = deal_plot(cards=CARDS, genre="modern", seed=1, packs=[tmp_path / "pack"])
    (plot,) = story.plots
    assert f"has lost {library.plotting.props['beast']}." in to_text(story)
    assert all(it.success for scene in plot.scenes for it in (scene, *scene.choices))
    assert len({it.text for it in plot.endings}) == 7


def test_a_lever_gives_the_motive_that_its_embodiment_calls_for(library):
    levers = {line.id: line.entry for pool in library.plot_pools("fantasy").values() for line in pool}
    seen = set()
    for seed in range(8):
        (plot,) = deal_plot(seed=seed).plots
        dealt = [levers[it] for it in plot.lines if it.split(".")[1] in ("hold", "need", "sway")]
        for it in (it for side in plot.sides if side.face for it in side.facets):
            lever = next(one for one in dealt if told(one.text, [it.text]))
            motive = {"pulled": lever.lure, "pushed": lever.pressure, "hidden": lever.hidden}.get(it.embodiment, "")
            assert told(motive, [it.motive or ""])
            seen.add(it.embodiment)
    assert seen == {"pulled", "pushed", "hidden", "external"}


def test_check_knows_the_names_of_props_phrases_and_endings(cli):
    faulty = {"props": {"baest": "the goat"}, "phrases": {"way-in-sucess": "Hi."}, "endings": {"resolution": "{bos}."}}
    write("pack/a.yaml", yaml.safe_dump({"genre": "modern", "scheme": {"10S": {"hundredth": faulty}}}))
    out = cli("check pack").out
    assert [it for it in ("'beast'", "'way-in-success'", "'boss'") if f"mean {it}" not in out] == []


def test_levers_do_not_share_a_prop_while_the_scheme_has_spares(tmp_path):
    nooks = [f"nook {letter}" for letter in "ABCDEFGHIJKL"]
    pack = {"genre": "modern", "scheme": {"10S": {"hundredth": {"props": {"nook": nooks}}}}}
    write(tmp_path / "pack/nooks.yaml", yaml.safe_dump(pack))
    counts = []
    for seed in range(10):
        grid = DECK[seed * 2 : seed * 2 + 4]
        (plot,) = deal_plot(cards=[*grid, "10S"], genre="modern", seed=seed, packs=[tmp_path / "pack"]).plots
        told = [f"{it.text} {it.turn}" for side in plot.sides if side.face for it in side.facets]
        used = [nook for text in told for nook in nooks if nook in text]
        assert len(used) == len(set(used))
        counts.append(len(used))
    assert max(counts) > 1


def test_no_one_is_dealt_a_name_that_the_scheme_uses(tmp_path):
    spare = ["Ann", "Bea", "Cat", "Dot", "Eve", "Fay", "Gus", "Hal", "Ivo", "Jon"]
    pack = {
        "genre": "village",
        "genres": {"village": {"text": "a small place", "like": "modern"}},
        "names": {"few": {pronoun: ["Garrow", *spare] for pronoun in ("she", "he", "they")}},
    }
    write(tmp_path / "pack/village.yaml", yaml.safe_dump(pack))
    for seed in range(5):
        story = deal_plot(cards=CARDS, genre="village", seed=seed, packs=[tmp_path / "pack"])
        assert "Garrow docks" in story.plots[0].opening
        assert {npc.name for npc in story.npcs} <= set(spare)


def test_a_slot_that_follows_a_quotation_starts_a_sentence():
    assert fill_slots("“Who sent you?” {crew} wait.", {"crew": "the porters"}) == "“Who sent you?” The porters wait."


@pytest.mark.parametrize(
    ("text", "place", "expected"),
    [
        ("They meet at {place}.", "the mill", "They meet at the mill."),
        ("They meet at {place}.", "the Hall of Echoes", "They meet in the Hall of Echoes."),
        ("At {place}, all is still.", "the college roof", "On the college roof, all is still."),
        ("They call at {place}.", "the attic", "They call at the attic."),
        ("They get in at {place}.", "the attic", "They get in at the attic."),
    ],
)
def test_a_place_gets_its_preposition(library, text, place, expected):
    teller = Teller({}, LineDealer({}), library.plotting, library.rules, Stream("seed"))
    assert teller.fill(text, place=place) == expected


def test_a_further_part_may_name_its_owner_in_its_role(tmp_path):
    roles = {name: {"role": "known as {owner}"} for name in written("shared/parts.yaml")["part"]["crew"]}
    write(tmp_path / "pack/parts.yaml", yaml.safe_dump({"part": {"crew": roles}}))
    henchman = deal_plot(seed=1, packs=[tmp_path / "pack"]).npcs[-1]
    assert henchman.portrayal.role == f"known as {henchman.short_name}"
