"""Every sample in text or Markdown gives what its folder's `expected.json` says."""

import json
from pathlib import Path

import pytest

from npcgen.convert.text.reader import read_blocks
from npcgen.inputs.text import read_text
from tests.support import SHARED, needs_shared

TYPED = Path(__file__).parent / "typed"
REAL = SHARED / "statblocks" / "real"


def samples(folder):
    listing = folder / "expected.json"
    return [
        pytest.param(folder / expected["file"], expected, id=expected["file"])
        for expected in (json.loads(read_text(listing)) if listing.exists() else [])
        if expected["file"].endswith((".md", ".txt")) and "```statblock" not in read_text(folder / expected["file"])
    ]


@pytest.mark.parametrize(("path", "expected"), samples(TYPED) + samples(REAL))
def test_sample(library, path, expected):
    creatures, faults = read_blocks(read_text(path), path.name, library.conversion)
    assert faults == []
    assert [creature.system for creature in creatures] == [expected["system"]] * expected.get("count", 1)
    if "name" in expected:
        assert (creatures[0].name, creatures[0].attributes) == (expected["name"], expected["abilities"])


@needs_shared
def test_all_the_samples_in_one_file(library):
    singles = [sample.values for sample in samples(TYPED) + samples(REAL) if "name" in sample.values[1]]
    text = "\n\n".join(read_text(path) for path, _ in singles)
    creatures, faults = read_blocks(text, "all.md", library.conversion)
    assert faults == []
    assert [(creature.name, creature.system, creature.attributes) for creature in creatures] == [
        (expected["name"], expected["system"], expected["abilities"]) for _, expected in singles
    ]
