import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from benchmarks import variety
from npcgen import deal_npcs, deal_plot, to_text
from npcgen.model.document import lines_of
from tests.support import ROOT, write

GENRES = ["fantasy", "horror", "scifi", "modern"]


def test_our_own_content_passes_the_check(cli):
    assert cli("check").out == "No faults found.\n"


@pytest.mark.parametrize("genre", GENRES)
def test_variety(genre):
    hundred = deal_npcs(100, seed=genre, genre=genre).npcs
    assert (variety.as_read(hundred[:24]), len({npc.short_name for npc in hundred})) == (0, 100)
    assert variety.as_read(hundred) <= 2
    assert len({npc.name[0] for npc in hundred[:20]}) == 20
    assert {line.partition(".")[0] for npc in hundred for line in lines_of(npc)} == {genre, "shared"}


@pytest.mark.parametrize("genre", GENRES)
def test_every_theme_can_be_avoided_at_once(library, genre):
    tagged = {line.id for pool in library.pools(genre).values() for line in pool if line.tags}
    cast = deal_npcs(54, seed=1, genre=genre, avoid=list(library.rules.themes)).npcs
    assert tagged.isdisjoint(line for npc in cast for line in lines_of(npc))


@pytest.mark.parametrize(
    ("theme", "words"),
    [
        ("spiders", r"\b(spider|cobweb|tarantula)"),
        ("rats", r"\b(rats?|mice|mouse)\b"),
        ("snakes", r"\b(snake|viper|adder|serpent)s?\b"),
    ],
)
def test_a_line_about_a_theme_carries_its_tag(library, theme, words):
    for genre in GENRES:
        pools = (*library.pools(genre).values(), *library.plot_pools(genre).values())
        about = (
            it
            for pool in pools
            for it in pool
            if re.search(words, f"{it.text} {it.hook} {it.name} {it.entry or ''}", re.I)
        )
        assert [line.id for line in about if theme not in line.tags] == []


def test_themes_are_listed_when_asked(cli):
    assert "spiders" in cli("npc --avoid list").out
    assert "Did you mean 'spiders'?" in cli("npc --avoid spider").err


@pytest.mark.parametrize(("count", "age"), [(2, None), (13, None), (30, None), (6, "kid"), (3, "new-born")])
def test_everyone_has_a_tie_told_from_both_ends(count, age):
    cast = {npc.id: npc for npc in deal_npcs(count, seed=count, age=age).npcs}
    for npc in cast.values():
        assert 1 <= len(npc.relations) <= 3
        for tie in npc.relations:
            (back,) = [it for it in cast[tie.to].relations if it.to == npc.id]
            assert (cast[tie.to].name in tie.text, npc.name in back.text) == (True, True)


@pytest.mark.parametrize(("cards", "kind", "key"), [("10C,10S", "rivalry", "Trial"), ("10C,KH", "shame", "Fury")])
def test_ties_come_from_facets(library, cards, kind, key):
    one, other = deal_npcs(cards=cards, seed=1, age="adult").npcs
    starts = {text.partition("{")[0] for line in library.pools("fantasy")[kind, key] for text in (line.text, line.hook)}
    assert all(npc.relations[0].text.startswith(tuple(starts)) for npc in (one, other))


def test_the_roster_draws_the_ties(cli):
    assert cli("npc -n 5 -f html --layout roster").out.count('class="diagram"') == 1
    assert 'class="diagram"' not in cli("npc -n 5 -f html --layout roster --for players").out


def test_spare_names(cli):
    names = cli("names -n 20 --genre horror --pronouns she -f json").data
    assert (len({it["name"][0] for it in names}), {it["pronouns"] for it in names}) == (20, {"she/her"})


def test_the_manuals_pack_works(cli):
    pack = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/packs.md").read_text(), re.S)[1]
    write("harbour/lines.yaml", pack)
    assert (len(pack.splitlines()), cli("check harbour").status) == (10, 0)
    assert "Netter" in cli("names --pack harbour --style harbour").out
    jsonschema.validate(yaml.safe_load(pack), cli("schema").data)


def test_a_pack_saved_on_windows_adds_a_genre_and_changes_rules(cli):
    text = """genre: western
genres: {western: {text: dust, like: horror}}
ages: {kid: {scale: -1}}
cards: {10C: {name: The Marshal}}
names: {frontier: {she: [Zoë], he: [Zoë], they: [Zoë]}}
role: {10C: {deputy: {text: deputy, age: kid, quote: no}}}
"""
    Path("pack").mkdir()
    Path("pack/West.YML").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    out = cli("npc --pack pack --genre western --card 10C --age kid --seed 2").out
    assert all(it in out for it in ("## Zoë", "**Deputy**", "The Marshal", "Scale -1"))
    assert "{" not in to_text(deal_plot(genre="western", packs=["pack"]), packs=["pack"])


def test_check_reports_every_fault_at_once(cli, library):
    taken = library.pools("fantasy")["quote", "3S"][0].text
    faulty = "quote:\n  10X: {a: Hello}\n  10C:\n    b: Pay {summ}\n    c: {text: Hi, age: adlut}\n"
    write("pack/a.yaml", f"{faulty}  KS:\n    d: “{taken}”\n")
    write("pack/b.yaml", "ages:\n  kid: {scael: 1}\nqoute: {}\nrole: {10C: null}\ngenre: fantasy\n")
    write("pack/c.yaml", "want: [\n")
    write("pack/templates/md/npc.md", "\n{% if %}")
    result = cli("check pack")
    expected = [
        "a.yaml:2: .*'10X'",
        "a.yaml:4: .*mean 'sum'",
        "a.yaml:5: .*mean 'adult'",
        "same text as",
        "b.yaml:2: .*mean 'scale'",
    ]
    expected += [
        "b.yaml:3: .*mean 'quote'",
        "too few 'role' lines at age adult for 10C",
        "c.yaml:.*not valid YAML",
        "npc.md:2: ",
    ]
    assert (result.status, [it for it in expected if not re.search(it, result.out)]) == (1, [])


def test_the_schemas_accept_our_own_files(cli):
    pack = jsonschema.Draft202012Validator(cli("schema").data)
    for name in ("t13.yaml", "yarn.yaml", "lines/fantasy/trades.yaml", "plots/fantasy/schemes-first.yaml"):
        tree = yaml.safe_load((ROOT / "tables" / name).read_text())
        assert [error.message[:80] for error in pack.iter_errors(tree)] == []
    assert not pack.is_valid({"qoute": {}})
    jsonschema.validate(cli("plot -f json").data, cli("schema document").data)


def test_a_role_with_its_own_figure_keeps_its_own_lines(cli):
    role = "{text: clockwork porter, figure: All brass., quote: Tick., secret: Runs down., hook: Needs winding.}"
    write("mine/lines.yaml", f"genre: fantasy\nrole:\n  10C:\n    porter: {role}")
    cast = (deal_npcs(seed=seed, cards=["10C"], age="adult", packs=["mine"]).npcs[0] for seed in range(80))
    porters = [npc.portrayal for npc in cast if npc.portrayal.role == "clockwork porter"]
    assert {(it.look[:10], it.quote, it.secret) for it in porters} == {("All brass.", "Tick.", "Runs down.")}
