"""What the tests of structured input share. Every creature here is invented."""

import json

from npcgen.convert.reading import read_creatures

SCORES = {"str": 15, "dex": 9, "con": 14, "int": 7, "wis": 12, "cha": 6}
LONG_SCORES = dict(
    zip(("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"), SCORES.values(), strict=True)
)
SYMBAROUM = {
    "accurate": 13,
    "cunning": 7,
    "discreet": 9,
    "persuasive": 5,
    "quick": 10,
    "resolute": 11,
    "strong": 15,
    "vigilant": 10,
}


def read(library, content, name="standard input", forced=None, folder=None):
    """`content` is bytes, text, or data to be written as JSON."""
    if not isinstance(content, bytes):
        content = (content if isinstance(content, str) else json.dumps(content, indent=1)).encode()
    return read_creatures(content, name, library.conversion, forced, folder)


def only(library, content, **options):
    creatures, faults = read(library, content, **options)
    assert faults == []
    (creature,) = creatures
    return creature


def fault(library, content, **options):
    (message,) = read(library, content, **options).faults
    return message


def kinds(creature):
    return {feature.name: feature.kind for feature in creature.features}


def feature(creature, name):
    return next(found for found in creature.features if found.name == name)
