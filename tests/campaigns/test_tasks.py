import json
import re
import sys
from dataclasses import fields, replace
from pathlib import Path

import pytest

from npcgen import Campaign, deal_npcs, deal_plot, load, to_text
from npcgen.model.document import lines_of
from tests.support import ROOT, page_size, page_texts, write

HESK = Path("camp/hesk-orlane.yaml")


def hesk():
    return load(HESK).npcs[0]


def differences(before, after):
    changed = {it.name for it in fields(before) if getattr(before, it.name) != getattr(after, it.name)}
    parts = {
        it.name
        for it in fields(before.portrayal)
        if getattr(before.portrayal, it.name) != getattr(after.portrayal, it.name)
    }
    return (changed | parts) - {"portrayal", "lines", "given"}


def test_keep_saves_the_last_deal_exactly(cli, files):
    shown = cli("npc -n 3 -f json").data
    assert cli("keep camp").status == cli("keep camp").status == 0
    assert set(files()) == {f"{npc['id']}.yaml" for npc in shown["npcs"]}
    assert cli("show camp -f json", shown["npcs"][1]["id"]).data["npcs"] == shown["npcs"][1:2]


def test_into_avoids_what_the_campaign_holds(cli):
    dealt = [deal_npcs(seed="same", cards="10C", into="camp").npcs[0] for _ in range(4)]
    lines = [line for npc in dealt for line in lines_of(npc)]
    assert (len(set(lines)), len({npc.short_name for npc in dealt})) == (len(lines), 4)
    assert len({deal_plot(seed="same", into="camp").plots[0].title for _ in range(4)}) == 4
    assert (
        cli("convert --into camp", ROOT / "tests/converting/typed/colons.txt").status == cli("check camp").status == 0
    )


def test_settings_give_the_defaults(cli):
    write(
        "camp/campaign.yaml",
        "genre: scifi\nsystem: yarn\npaper: a5\nparty: heroes.yaml\npacks: [mine]\nour_day: Friday",
    )
    write("camp/heroes.yaml", "- {name: Wren, hitches: 0}")
    write("camp/mine/rules.yaml", "yarn: {assumed: {foci: {pilot: [dexterity, awareness]}}}")
    out = cli("plot --into camp").out
    assert all(it in out for it in ("Adversary level", "Wren, or else", "Pilot"))
    assert {npc.genre for npc in Campaign("camp").get().npcs} == {"scifi"}
    assert (cli("export camp --layout roster -o out.pdf").status, page_size("out.pdf"), cli("check camp").status) == (
        0,
        (148, 210),
        0,
    )


def test_an_npc_of_a_plot_knows_something_of_it(cli, story):
    (plot,) = story.plots
    (npc,) = cli("npc --into camp -f json --plot", plot.title.split()[-1]).data["npcs"]
    assert (npc["conflict_boon"], npc["power"]) == (54, "medium")
    assert npc["knows"] in [*plot.rumours, *(clue.text for it in plot.revelations for clue in it.clues)]


def test_a_plot_recasts_someone_and_leaves_them_themselves(cli, camp):
    before = hesk()
    (plot,) = cli("plot --into camp --with hesk -f json").data["plots"]
    (part,) = [it for it in plot["cast"] if it["npc"] == "hesk-orlane"]
    assert (bool(part["want"]), any("hesk-orlane" in scene["cast"] for scene in plot["scenes"])) == (True, True)
    assert differences(before, hesk()) == {"relations"}


def test_list_filters_and_searches(cli, camp, story):
    def listed(options):
        return [it["id"] for it in cli(f"list camp -f json {options}").data]

    camp.edit("hesk", {"notes": "Owes the Zebedée twins"})
    assert (listed("zebedee TWINS"), listed("--kind plot")) == (["hesk-orlane"], [story.plots[0].id])
    assert set(listed(f"--plot {story.plots[0].id}")) == set(listed("")) - {"hesk-orlane"}
    assert "hesk-orlane" in listed("--card 10c --age adult")


def test_an_ambiguous_name_lists_the_choices(cli, camp):
    cli("npc --into camp --name", "Hesk Vane")
    assert "Hesk Orlane (hesk-orlane) or Hesk Vane (hesk-vane)" in cli("show camp hesk").err
    assert cli("show camp orl").out.startswith("## Hesk Orlane")


@pytest.mark.parametrize(
    ("field", "changed"),
    [
        *((field, {field}) for field in ("quote", "manner", "want", "role", "proficiencies")),
        ("hook", {"secret", "hook"}),
        ("hitch", {"hitches"}),
        ("task-1", {"proficiencies"}),
        ("annex-2", {"annexes"}),
    ],
)
def test_reroll_changes_just_that_field_every_time(cli, camp, field, changed):
    for _ in range(8):
        before = hesk()
        assert cli(f"reroll camp hesk {field}").status == 0
        assert differences(before, hesk()) == changed


def test_a_new_card_brings_new_numbers_and_keeps_the_person(camp, rules):
    before = hesk()
    camp.reroll("hesk", "card")
    after = hesk()
    assert (after.card != "10C", after.portrayal, after.name) == (True, before.portrayal, before.name)
    assert (after.persona.facet, after.hitches[0].facet) == (
        rules.cards[after.card].npc.persona,
        rules.cards[after.card].npc.hitch,
    )
    assert "by hand" not in to_text(camp.get(), explain=True)


def test_a_whole_reroll_spares_what_is_written_locked_or_kept(cli):
    (before,) = deal_npcs(seed=2, into="camp").npcs
    path = Path(f"camp/{before.id}.yaml")
    path.write_text(re.sub(r"(?m)^    hook: .*", "    hook: My own hook.", path.read_text()))
    cli(f"edit camp {before.id} --lock look --set", "want=To sleep.")
    before = load(path).npcs[0]
    assert cli(f"reroll camp {before.id} --keep manner").status == 0
    changed = differences(before, load(path).npcs[0])
    assert (
        {"name", "card", "quote", "role", "annexes"} - changed,
        changed & {"secret", "hook", "look", "want", "manner", "id"},
    ) == (set(), set())
    assert "is locked" in cli(f"reroll camp {before.id} look").err


def test_a_scene_gets_a_new_fray_and_snag_and_keeps_its_clue(story):
    (before,) = story.plots
    (after,) = Campaign("camp").reroll(before.id, "loom-3").plots
    old, new = (next(it for it in plot.scenes if it.id == "loom-3") for plot in (before, after))
    assert (old.fray != new.fray, old.failure != new.failure) == (True, True)
    assert replace(after, scenes=tuple(old if it is new else it for it in after.scenes)) == before
    Campaign("camp").edit(before.id, {"scenes.loom-1.fray": "Mine."})
    scenes = Campaign("camp").reroll(before.id).plots[0].scenes
    unchanged = [old.id for old, new in zip(after.scenes, scenes, strict=True) if old.cards == new.cards]
    assert (scenes[3].fray, unchanged) == ("Mine.", ["frame-1", "frame-2", "frame-3", "loom-1", "zenith-2"])


@pytest.mark.parametrize(
    "change",
    [{"age": "kid"}, {"experience": "veteran"}, {"type": "demon"}, {"power": "high"}, {"stats": "three", "scale": 3}],
)
def test_an_edit_gives_the_numbers_that_dealing_would(camp, change):
    before = hesk()
    (after,) = camp.edit("hesk", {key: str(value) for key, value in change.items()}).npcs
    (dealt,) = deal_npcs(**{"seed": 1, "cards": "10C", "age": "adult", "experience": "fresh"} | change).npcs
    assert (after.boons, after.stats, after.scale, after.yarn.ranks) == (
        dealt.boons,
        dealt.stats,
        dealt.scale,
        dealt.yarn.ranks,
    )
    assert [(it.kind, it.boon, len(it.nimbeds)) for it in after.annexes] == [
        (it.kind, it.boon, len(it.nimbeds)) for it in dealt.annexes
    ]
    assert (after.portrayal, after.annexes[0].name, after.name) == (
        before.portrayal,
        before.annexes[0].name,
        before.name,
    )


def test_edits_that_follow_the_rules_or_are_refused(cli, camp, files):
    assert camp.edit("hesk", {"age": "aged"}).npcs[0].experience == "experienced"
    before = files()
    for setting, says in [
        ("experience=fresh", "aged"),
        ("id=x", "never changes"),
        ("qoute=x", "mean 'quote'"),
        ("boons.skill=0", "1 to 2,000"),
    ]:
        assert says in cli(f"edit camp hesk --set {setting}").err
    assert files() == before


def test_the_narrators_annex_outlives_a_fall_in_power(camp):
    camp.edit("hesk", {"annexes.2.name": "Mine Own", "annexes.1.text": "Mine too."})
    (after,) = camp.edit("hesk", {"type": "vex"}).npcs
    assert ("Mine Own" in after.notes, "Mine too." in after.notes) == (True, True)


def test_a_converted_npcs_age_changes_only_scale(cli):
    (before,) = cli("convert --into camp -f json", ROOT / "tests/converting/typed/colons.txt").data["npcs"]
    (after,) = cli("edit camp odo --set age=kid -f json").data["npcs"]
    assert [it["boon"] for it in after["stats"]] == [it["boon"] - 2 for it in before["stats"]]
    assert (after["scale"], after["source"]) == (before["scale"] - 2, before["source"])


@pytest.mark.parametrize("who", range(6))
def test_a_new_name_follows_through_everything(cli, story, files, who):
    npc = story.npcs[who]
    bystander = deal_npcs(name=f"{npc.short_name} Other", into="camp").npcs[0]
    untouched = files()[f"{bystander.id}.yaml"]
    assert cli(f"edit camp {npc.id} --set", "name=Bea Quill").status == 0
    text = "".join(data.decode() for name, data in files().items() if name != f"{bystander.id}.yaml")
    assert [word for word in npc.name.split() if re.search(rf"\b{word}\b", text)] == []
    assert (files()[f"{bystander.id}.yaml"], cli("check camp").status) == (untouched, 0)
    assert cli("show camp bea -f json").data["npcs"][0]["id"] == npc.id


def editor(monkeypatch, old, new):
    script = write(
        "editor.py",
        f"import sys, pathlib\nf = pathlib.Path(sys.argv[1])\nf.write_text(f.read_text().replace({old!r}, {new!r}, 1))",
    )
    monkeypatch.setenv("VISUAL", f"{sys.executable} {script}")


def test_the_editors_result_is_checked_and_never_lost(cli, camp, files, monkeypatch):
    before = files()
    editor(monkeypatch, "age: adult", "age: adlut  # mine")
    result = cli("edit camp hesk")
    assert (result.status, "mean 'adult'" in result.err, files()) == (1, True, before)
    editor(monkeypatch, "adlut", "aged")
    assert (cli("edit camp hesk").status, "age: aged  # mine" in HESK.read_text()) == (0, True)


def test_a_name_changed_in_the_editor_follows_too(cli, story, monkeypatch):
    boss = story.npcs[0]
    editor(monkeypatch, f"name: {boss.name}", "name: Bea Quill")
    assert cli(f"edit camp {boss.id}").status == 0
    assert "Bea Quill" in Campaign("camp").get(story.plots[0].id).plots[0].premise


def test_promotion(cli, camp):
    result = cli("promote camp hesk --keep trial -o sheet.pdf")
    boons = {stat.name: stat.boon for stat in hesk().stats}
    assert (len(boons), boons["Trial"], boons["Rook"], boons["Burden"] + boons["Gossamer"]) == (24, 10, 16, 26)
    assert (re.search(r"Trial 10 .* Rook 16 .* you asked", result.err) is not None, len(page_texts("sheet.pdf"))) == (
        True,
        1,
    )
    assert {it.tier for it in hesk().hitches} == {"flaw"}
    assert "already" in cli("promote camp hesk").err


def test_remove_says_who_refers_and_undo_restores(cli, story, files):
    before, boss = files(), story.npcs[0]
    out = cli(f"remove camp {boss.id}").out
    assert (story.plots[0].title in out, story.npcs[1].name in out) == (True, True)
    assert re.search(rf"{story.plots[0].id}.yaml:\d+: .* refers to '{boss.id}'", cli("check camp").out)
    assert cli(f"show camp {story.plots[0].id}").status == 0
    assert (cli("undo camp").status, files()) == (0, before)
    assert (cli("undo camp").status, files(), "nothing to undo" in cli("undo camp").err) == (0, {}, True)


def test_a_format_1_campaign_opens_whole():
    kept = Path(__file__).with_name("format-1")
    opened = json.loads(to_text(load(kept), "json"))
    assert_holds(opened, json.loads(kept.with_suffix(".json").read_text(encoding="utf-8")))


def assert_holds(opened, saved):
    """A later version may add keys, but may not lose or change one."""
    if isinstance(saved, dict):
        for key in saved.keys() - {"format"}:
            assert_holds(opened[key], saved[key])
    elif isinstance(saved, list):
        for pair in zip(opened, saved, strict=True):
            assert_holds(*pair)
    else:
        assert opened == saved
