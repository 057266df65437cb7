"""A creature as its own game describes it: what every reader gives, and the mapper takes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

# In the game's own terms: a score, Pathfinder 2e's modifier, or a die such as `d12+1`. None is a printed dash.
Score = int | str | None

# Labels in `details` that the mapper and the sheet look for.
HIT_POINTS = "Hit points"
ARMOUR = "Armour"
SPEED = "Speed"
GEAR = "Gear"
LANGUAGES = "Languages"


class Feature(NamedTuple):
    """An attack becomes a Skill, a trait a Talent, and a power a Power.

    Spellcasting, and recharging or legendary abilities, are powers. Symbaroum's novice, adept and
    master (I, II, III) are attack, trait and power, with the rank as printed in `rank`.
    """

    name: str
    kind: Literal["attack", "trait", "power"]
    text: str = ""
    damage: str = ""  # as printed, such as `2d4+2 piercing`
    rank: str = ""


class Skill(NamedTuple):
    name: str
    printed: str = ""  # `+4`, `65%`, `d8`, `2`; empty where only the name is given


@dataclass(frozen=True, slots=True, kw_only=True)
class Creature:
    name: str
    system: str  # a key of `games`
    attributes: Mapping[str, Score]  # by the game's keys; one that the block does not print is left out
    line: int = 0  # where it starts in its file, if that is known
    rating: str = ""  # challenge rating, level, Hit Dice or resistance, bare: `1/2`, `-1`, `3+1`, `Strong`
    size: str = ""  # a word: `Medium`
    kind: str = ""  # type, race or tags, without size or alignment: `humanoid (goblinoid)`
    occupation: str = ""
    look: str = ""  # only where the source has a field for appearance
    manner: str = ""
    skills: tuple[Skill, ...] = ()
    features: tuple[Feature, ...] = ()
    weaknesses: tuple[str, ...] = ()  # each readable alone: `Vulnerable to fire`, `Greedy (Major)`
    details: Mapping[str, str] = field(default_factory=dict)  # all the rest, as plain text by label
    doubts: tuple[str, ...] = ()  # whatever was assumed in reading it, a sentence each


class Found(NamedTuple):
    """What one file gave. Each fault is a whole message: `file:line: Name: what is wrong. What to try.`"""

    creatures: list[Creature]
    faults: list[str]
