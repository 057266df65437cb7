"""The tables of `tables/convert/`, which only conversion loads."""

from typing import Literal

from npcgen.model.games import Game
from npcgen.model.labels import Labels
from npcgen.model.table import Table


class Grade(Table):
    challenge: float
    level: float
    hit_points: int
    best_boon: int
    scale: int
    yarn_level: int
    also: tuple[str, ...] = ()


class Inference(Table):
    average: float
    bare_armour: int
    usual_speed: int
    most_hit_dice: int
    strength_a_hit_die: float
    stamina_a_hit_die: float
    stamina_an_armour: float
    dexterity_a_foot: float
    mind_a_hit_die: float
    minds: dict[str, tuple[int, int, int]]


class Theme(Table):
    """Facets that suit an ability with one of these words in it."""

    words: tuple[str, ...]
    root: str
    channel: str
    umbrals: tuple[str, ...]
    nimbeds: tuple[str, ...]


class Secret(Table):
    text: str
    hook: str


class Family(Table):
    """A sort of creature that is not a person, with lines that are true of any of its kind."""

    words: tuple[str, ...]
    mind: Literal["mindless", "beast", "speaks"]
    card: str
    looks: tuple[str, ...]
    manners: tuple[str, ...]
    wants: tuple[str, ...]
    hitches: tuple[str, ...]
    hooks: tuple[str, ...] = ()
    quotes: tuple[str, ...] = ()
    secrets: tuple[Secret, ...] = ()


class Mapping(Table):
    boons: tuple[int, int, int]
    beast_below: int
    hit_point_weights: dict[str, float]
    bearings: dict[str, tuple[str, ...]]
    sizes: dict[str, str]
    people: tuple[str, ...]
    cards: dict[str, tuple[str, ...]]
    weaknesses: dict[str, tuple[str, ...]]


class Conversion(Table):
    games: dict[str, Game]
    labels: Labels
    grades: dict[str, Grade]
    inference: Inference
    mapping: Mapping
    ability_themes: dict[str, Theme]
    families: dict[str, Family]
