"""JSON and YAML of layouts that no tool defines, and files that cannot be read."""

import json

import pytest
import yaml

from npcgen.convert.reading import read_creatures
from npcgen.errors import NpcgenError
from npcgen.model.games import Game
from tests.converting.reading import LONG_SCORES, SCORES, SYMBAROUM, fault, feature, kinds, only, read

SAVES = dict.fromkeys(SCORES, 2)
BRP = {"name": "Carter", "STR": 12, "CON": 11, "SIZ": 14, "DEX": 9, "INT": 13, "POW": 10, "CHA": 8}


@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump])
@pytest.mark.parametrize(
    "data",
    [
        {"name": "Ash", **SCORES},
        {"name": "Ash", "saves": SAVES, "modifiers": SAVES, "stats": LONG_SCORES},
        {"name": "Ash", **{f"{key}_save": 2 for key in SCORES}, **{f"{key}Score": it for key, it in SCORES.items()}},
        {
            "name": "Ash",
            **{f"{key}_mod": "(+2)" for key in SCORES},
            **{key.upper(): str(it) for key, it in SCORES.items()},
        },
        {"name": "Ash", "body": {"core": {key: {"mod": 2, "score": it} for key, it in SCORES.items()}}},
        {"name": "Ash", "abilities": [{"name": key, "value": it} for key, it in LONG_SCORES.items()]},
        {"name": "Ash", "abilities": [{key: f"{it} (+0)"} for key, it in SCORES.items()]},
        {"name": "Ash", "stats": "STR 15, DEX 9, CON 14, INT 7, WIS 12, CHA 6"},
        {"name": "Ash", "stats": list(SCORES.values())},
        {"info": {"name": "Ash"}, "attributes": SCORES},
        {"name": "Campaign", "acts": [{"title": "One", "foes": [{"name": "Ash", **SCORES}]}]},
        {"name": "Campaign", "npcs": {"Ash": {"stats": SCORES}}},
        {"ash": SCORES},
        [{"monster": "Ash", **SCORES}],
    ],
)
def test_scores_are_found_in_any_layout(library, data, dump):
    ash = only(library, dump(data))
    assert (ash.name, ash.system, ash.attributes) == ("Ash", "dnd5e", SCORES)


def test_creatures_under_a_named_parent_are_each_read(library):
    creatures, _ = read(library, {"name": "Act 1", "gate": {"Ash": SCORES, "Birch": SCORES}})
    assert [creature.name for creature in creatures] == ["Ash", "Birch"]


@pytest.mark.parametrize("data", [{"name": "Ring", "saves": SAVES}, {"name": "Feat", "prerequisites": SCORES}, [], {}])
def test_saves_alone_are_no_creature(library, data):
    assert read(library, data, name="a.json") == ([], [])


@pytest.mark.parametrize(
    ("fields", "system", "scores"),
    [
        (SCORES | {"cmb": 3}, "pf1e", SCORES),
        (SCORES | {"system": "D&D 3.5"}, "dnd35", SCORES),
        (SCORES | {"con": "—"}, "dnd5e", SCORES | {"con": None}),
        (dict.fromkeys(SCORES, "+2"), "pf2e", SAVES),
        (SAVES | {"level": 1}, "pf2e", SAVES),
        (dict.fromkeys(SCORES, "+2") | {"cr": 1}, "dnd5e", dict.fromkeys(SCORES, 14)),
        (SYMBAROUM, "symbaroum", SYMBAROUM),
        ({key[:3]: 10 - score for key, score in SYMBAROUM.items()}, "symbaroum", SYMBAROUM),
        ({"str": 12, "dex": 8, "wil": 5}, "cairn", {"str": 12, "dex": 8, "wil": 5}),
        ({"upp": "786A9A"}, "traveller", {"str": 7, "dex": 8, "end": 6, "int": 10, "edu": 9, "soc": 10}),
        ({"hd": "3+1", "ac": 5, "thac0": 16}, "old-school", {}),
    ],
)
def test_the_game_is_told_from_the_keys_and_numbers(library, fields, system, scores):
    ash = only(library, {"name": "Ash", **fields})
    assert (ash.system, ash.attributes) == (system, scores)


def test_percentile_scores_are_call_of_cthulhu(library):
    scores = {key: value * 5 for key, value in BRP.items() if key not in ("name", "CHA")}
    assert only(library, {"name": "Carter", "size": "Medium", "APP": 40, "EDU": 60, **scores}).system == "coc7"


def test_ambiguity_is_a_fault_that_from_settles(library):
    assert "--from brp or --from mythras" in fault(library, BRP)
    assert only(library, BRP, forced="mythras").system == only(library, BRP | {"action_points": 2}).system == "mythras"
    assert "--from pf2e" in fault(library, {"name": "Ash", **SAVES})
    assert "modifiers" in fault(library, {"name": "Ash", **SCORES}, forced="pf2e")


def test_a_packs_game_needs_no_code(library):
    attributes = {key: {"stat": key.title(), "facets": ""} for key in ("grit", "wits", "flair")}
    games = library.conversion.games | {"dust": Game(name="Dust", attributes=attributes, range=(1, 3, 5))}
    conversion = library.conversion.model_copy(update={"games": games})
    for text in ('{"name": "Ash", "stats": {"Grit": 4, "Wits": 2, "Flair": 1}}', "Name,Grit,Wits,Flair\nAsh,4,2,1"):
        (ash,), _ = read_creatures(text.encode(), "standard input", conversion)
        assert (ash.system, ash.attributes) == ("dust", {"grit": 4, "wits": 2, "flair": 1})


def test_the_rest_is_sorted_and_nothing_is_dropped(library):
    rest = {
        "challengeRating": 0.25,
        "hitPoints": 9,
        "favouriteFood": "eels",
        "img_url": "https://a.test/a.png",
        "x": "",
        "skills": {"sleight_of_hand": 4},
        "traits": {"Damp": "Never dries."},
        "yrke": "ferryman",
        "attacks": "2 claws +3 (1d4+1), bite +1 (1d6)",
    }
    ash = only(library, {"name": "Ash", **SCORES, **rest})
    assert (ash.rating, dict(ash.skills), ash.occupation) == ("1/4", {"Sleight of Hand": "+4"}, "ferryman")
    assert kinds(ash) == {"Damp": "trait", "Claws": "attack", "Bite": "attack"}
    assert feature(ash, "Claws").damage == "1d4+1"
    assert ash.details == {"Hit points": "9", "Favourite food": "eels"}


@pytest.mark.parametrize(("name", "dump"), [("a.json", json.dumps), ("a.yaml", yaml.safe_dump)])
@pytest.mark.parametrize(
    ("scores", "why"),
    [(SCORES | {"wis": "high"}, "its WIS is 'high'"), (SCORES | {"wis": ""}, "no score for WIS"), ({}, "no scores")],
)
def test_a_bad_creature_is_named_and_its_neighbours_are_read(library, name, dump, scores, why):
    cast = [{"name": "Ash", **SCORES}, {"name": "Birch", "hp": 5, "ac": 9, **scores}, {"name": "Cedar", **SCORES}]
    text = dump(cast, indent=2, sort_keys=False)
    creatures, (message,) = read(library, text, name=name)
    line = text[: text.index("Birch")].count("\n") + (dump is yaml.safe_dump)
    assert [creature.name for creature in creatures] == ["Ash", "Cedar"]
    assert message.startswith(f"{name}:{line}: Birch: ")
    assert why in message


def test_slips_in_typing_are_mended(library):
    scores = json.dumps(SCORES)
    assert only(library, f'// mine\n{{"name": "Ash", /* fine */ "stats": {scores},\n}}').attributes == SCORES
    assert only(library, f"name: Ash: the Elder\nstats:\n\tbase: {scores}", name="a.yml").name == "Ash: the Elder"
    assert len(read(library, json.dumps({"name": "Ash", **SCORES}, indent=1) * 2).creatures) == 2


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (b"%PDF-1.7\n", "is a PDF"),
        (b"\x89PNG\r\n\x1a\n", "is an image"),
        (b"PK\x03\x04...word/document.xml", "word processor"),
        (bytes(range(256)) * 4, "is not text"),
        (b'{"name": "Ash",\n"str": }', ":2: not valid JSON"),
        (b'{"a":' * 5000, "nested more than 64"),
        (b"format: 1\nnpcs:\n- {name: Ash, card: 6C}", "npcgen export"),
    ],
)
def test_a_file_that_cannot_be_read_says_what_to_do(library, content, advice):
    with pytest.raises(NpcgenError, match=advice):
        read(library, content)


def test_features_in_one_string_of_html(library):
    actions = "<p><b>Nip.</b> +2 to hit.</p><p>It then falls prone. That is all.</p><p><b>Wail (1/Day).</b> Loud.</p>"
    ash = only(library, {"name": "Ash", **SCORES, "STR_mod": "(+2)", "Actions": actions})
    assert (kinds(ash), ash.details) == ({"Nip": "attack", "Wail (1/Day)": "power"}, {})
    assert feature(ash, "Nip").text.endswith("That is all.")
