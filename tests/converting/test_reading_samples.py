"""Every sample, of whatever format, gives what `expected.json` says, with its name or without."""

import json
import re

import pytest

from tests.converting.reading import feature, kinds, only, read
from tests.support import SHARED, needs_shared

pytestmark = needs_shared
SAMPLES = SHARED / "statblocks"
EXPECTED = [
    pytest.param(listing.parent / expected["file"], expected, id=expected["file"])
    for listing in sorted(SAMPLES.glob("*/expected.json"))
    for expected in json.loads(listing.read_text(encoding="utf-8"))
]
MARKUP = re.compile(r"\{@|\[\[|@(UUID|Embed|mod)|&(amp|Reference)|</?[a-z]+>|\*\*|__|https?://|/api/")


def sample(library, name):
    return only(library, (SAMPLES / "real" / name).read_bytes())


@pytest.mark.parametrize("on_standard_input", [False, True])
@pytest.mark.parametrize(("path", "expected"), EXPECTED)
def test_sample(library, path, expected, on_standard_input):
    place = {} if on_standard_input else {"name": path.name, "folder": path.parent}
    creatures, faults = read(library, path.read_bytes(), **place)
    assert faults == []
    assert [creature.system for creature in creatures] == [expected["system"]] * expected.get("count", 1)
    if "name" in expected:
        assert (creatures[0].name, creatures[0].attributes) == (expected["name"], expected["abilities"])
    if path.suffix in (".json", ".yml") or "fantasy" in path.parent.name:
        for creature in creatures:
            texts = [*creature.details.values(), *(text for found in creature.features for text in found)]
            assert [text for text in texts if MARKUP.search(text)] == []
            assert all(creature.details.values())


@pytest.mark.parametrize(
    "name",
    [
        "5e-srdapi-json/adult-red-dragon.json",
        "5e-open5e-v1/wotc-srd-adult-red-dragon.json",
        "5e-5etools/adult-red-dragon.json",
        "5e-foundry/2014-adult-red-dragon.yml",
        "5e-improved-initiative/adult-red-dragon.json",
    ],
)
def test_the_formats_agree_on_the_dragon(library, name):
    dragon = sample(library, name)
    assert (dragon.rating, dragon.size, dragon.kind[:6].lower()) == ("17", "Huge", "dragon")
    assert dict(dragon.skills) == {"Perception": "+13", "Stealth": "+6"}
    assert (dragon.details["Hit points"][:3], dragon.details["Armour"][:2]) == ("256", "19")
    assert kinds(dragon)["Fire Breath (Recharge 5-6)"] == "power"


def test_an_attack_made_of_macros_is_worked_out(library):
    scimitar = feature(sample(library, "5e-foundry/2024-goblin-warrior.yml"), "Scimitar")
    assert (scimitar.kind, scimitar.damage) == ("attack", "1d6+2 slashing")
    assert "+4" in scimitar.text


def test_a_fixture_is_joined_with_the_files_beside_it(library):
    path = SAMPLES / "real/5e-open5e-v2/tdcs/Creature.json"
    joined, alone = (read(library, path.read_bytes(), folder=folder).creatures[0] for folder in (path.parent, None))
    assert kinds(joined).items() >= {"Scimitar": "attack", "Spellcasting": "power", "Flameform": "trait"}.items()
    assert not alone.features
    assert "CreatureAction.json" in alone.doubts[0]


def test_pathfinder_notes_give_their_attacks_and_weaknesses(library):
    first, second = (sample(library, f"pf{n}e-fantasy-statblocks/adult-red-dragon.md") for n in (1, 2))
    assert (first.rating, first.weaknesses, feature(first, "Bite").damage) == ("14", ("Vulnerable to cold",), "2d8+15")
    assert (second.rating, second.weaknesses, kinds(second)["Jaws"]) == ("14", ("Weakness to cold 15",), "attack")
