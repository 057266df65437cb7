"""Whatever is done to a structured file, reading it ends in creatures, faults or a refusal."""

import copy
import json
import random
from contextlib import suppress

import pytest
import yaml

from npcgen.errors import NpcgenError
from tests.converting import test_reading_formats as formats
from tests.converting.reading import LONG_SCORES, SCORES, read
from tests.converting.test_reading_tables import ASH, BIRCH, FENCE, HEADER, delimited, workbook

ENTRIES = [{"name": "Nip", "desc": "Ouch:", "usage": {"type": "per day", "times": 1}, "action_type": "ACTION"}]
RECORDS = [
    {"monster": [formats.OLD_MOSS, formats.BOG_HULK]},
    *(formats.TETRA_CUBE, formats.FOUNDRY_5E, formats.FOUNDRY_PF2E, formats.FOUNDRY_SYMBAROUM),
    {"index": "a", "name": "Ash", "hit_points": 1, "challenge_rating": 1, "actions": ENTRIES, **LONG_SCORES},
    {"key": "a", "name": "Ash", "ability_scores": LONG_SCORES, "actions": ENTRIES, "speed": {"walk": 5}},
    {"model": "api.monster", "fields": {"name": "Ash", "skills_json": "{}", **LONG_SCORES}},
    {"name": "Ash", "stats": list(SCORES.values()), "skills": {"Swim": 2}, "traits": ENTRIES, "spells": ["Mist"]},
]
JUNK = [None, True, -1, 10**30, float("nan"), float("inf"), "", "²", "{", "[1]", [], [[]], [None], {}, {"value": []}]
TEXTS = [delimited([HEADER, ASH, BIRCH]), FENCE.format("cr: 1\n"), json.dumps(RECORDS[0]), yaml.safe_dump(RECORDS[-1])]


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


@pytest.mark.parametrize("record", RECORDS)
def test_any_value_may_be_of_the_wrong_type(library, record):
    chance, record = random.Random(1), copy.deepcopy(record)
    for parent, key in list(places(record)):
        kept = parent[key]
        for parent[key] in chance.sample(JUNK, 2):
            read(library, record)
        parent[key] = kept


@pytest.mark.parametrize("data", [*(text.encode() for text in TEXTS), workbook(a=[HEADER, ASH])], ids=range(5))
def test_any_bytes_may_be_lost_or_added(library, data):
    chance = random.Random(2)
    for _ in range(60):
        start = chance.randrange(len(data))
        added = bytes(chance.choices(b"\0\t\n \"',:-[]{}&*|\xff", k=chance.randrange(3)))
        with suppress(NpcgenError):
            read(library, data[:start] + added + data[start + chance.randrange(9) :])
