"""Another game's scores, ratings and skill bonuses, as Boons, grades and rungs."""

import re
import unicodedata
from collections.abc import Mapping

from npcgen.arithmetic import half_up
from npcgen.convert.creature import ARMOUR, HIT_POINTS, SPEED, Creature, Score
from npcgen.errors import NpcgenError
from npcgen.model.conversion import Conversion
from npcgen.model.games import Game
from npcgen.model.rules import Rules
from npcgen.t13.boons import clamp
from npcgen.words import fold

TOUGHNESS = "Toughness"

_NUMBER = re.compile(r"(-?\d{1,6}(?:\.\d+)?)(?:\s*[/⁄]\s*([1-9]\d{0,3}))?")
_DIE = re.compile(r"(d\d+)\s*([+-]\s*\d{1,4})?")


def first_number(text: str) -> float | None:
    """Of `1/2`, `½`, `-1`, `3+1` or `65%`."""
    found = _NUMBER.search(unicodedata.normalize("NFKC", text).replace("−", "-"))
    return float(found[1]) / int(found[2] or 1) if found else None


def attribute_boons(scores: Mapping[str, Score], game: Game, tables: Conversion) -> dict[str, int]:
    """Before Scale. An attribute that the block leaves out is average."""
    return {
        key: _boon(scores[key], key, game, tables) if key in scores else tables.mapping.boons[1]
        for key in game.attributes
    }


def _boon(score: Score, key: str, game: Game, tables: Conversion) -> int:
    attribute = game.attributes[key]
    if score is None:
        return attribute.absent
    if isinstance(score, str):
        die = _DIE.fullmatch(score.lower())
        if not die or die[1] not in game.dice:
            raise NpcgenError(f"{attribute.stat} is '{score}', which is not a score in {game.name}.")
        return clamp(game.dice[die[1]] + int((die[2] or "0").replace(" ", "")))
    value = 10 + 2 * score if game.scores == "modifiers" else score
    lowest, average, highest = attribute.range or game.range
    low, middle, high = tables.mapping.boons
    slope = (high - middle) / (highest - average) if value >= average else (middle - low) / (average - lowest)
    return clamp(half_up(middle + (max(min(value, 10**6), -(10**6)) - average) * slope))


def inferred_scores(creature: Creature, tables: Conversion, mind: str) -> dict[str, Score]:
    """Scores for a monster that prints none, from its Hit Dice, armour and movement."""
    table = tables.inference
    hit_dice = min(first_number(creature.rating) or 1, table.most_hit_dice)
    armour = first_number(creature.details.get(ARMOUR, "")) or table.bare_armour
    speeds = [int(feet) for feet in re.findall(r"\d{1,4}", creature.details.get(SPEED, ""))]
    # Feet a turn are printed first, at three times the feet a round.
    speed = min(speeds[:2] or [table.usual_speed])
    speed = speed // 3 if len(speeds) == 1 and speed >= 2 * table.usual_speed + 10 else speed
    body = table.average + table.strength_a_hit_die * (hit_dice - 1)
    stamina = (
        table.average
        + table.stamina_a_hit_die * (hit_dice - 1)
        + table.stamina_an_armour * (armour - table.bare_armour)
    )
    quickness = table.average + table.dexterity_a_foot * (speed - table.usual_speed)
    intelligence, wisdom, charisma = table.minds[mind]
    wits = table.mind_a_hit_die * (hit_dice - 1) if mind == "speaks" else 0
    scores = (body, quickness, stamina, intelligence + wits, wisdom + wits, charisma + wits)
    return dict(zip(("str", "dex", "con", "int", "wis", "cha"), (max(half_up(it), 1) for it in scores), strict=True))


def rated_grade(rating: str, game: Game, tables: Conversion) -> str | None:
    named = [name for name, grade in tables.grades.items() if fold(rating) in map(fold, (name, *grade.also))]
    number = first_number(rating)
    if named or number is None or game.rating not in ("challenge", "level"):
        return named[0] if named else None
    if game.scores == "inferred" and re.match(r"1\s*-\s*\d", rating):  # 1-1 Hit Dice is less than one
        number -= 0.5
    reached = [name for name, grade in tables.grades.items() if number >= getattr(grade, game.rating)]
    return reached[-1] if reached else next(iter(tables.grades))


def estimated_grade(creature: Creature, boons: Mapping[str, int], tables: Conversion) -> str:
    printed = first_number(creature.details.get(HIT_POINTS) or creature.details.get(TOUGHNESS, "")) or 0
    hit_points = printed * tables.mapping.hit_point_weights.get(creature.system, 1)
    best = max(boons.values())
    reached = [name for name, it in tables.grades.items() if hit_points >= it.hit_points or best >= it.best_boon]
    return reached[-1] if reached else next(iter(tables.grades))


def skill_rung(printed: str, game: Game, rules: Rules) -> str:
    """A skill with no number is one that the creature is good at."""
    _, *rungs = rules.circumstances
    die = _DIE.search(printed.lower())
    bonus = int(die[1][1:]) + int((die[2] or "0").replace(" ", "")) if die else first_number(printed)
    steps = 2 if bonus is None else sum(bonus >= least for least in game.ladder)
    return rungs[min(steps, len(rungs) - 1)]
