"""One score as written, and a whole set of them in a game's own terms."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from npcgen.convert.creature import Score
from npcgen.convert.structured.record import Unreadable
from npcgen.convert.structured.values import at, first, whole
from npcgen.convert.tidy import plain
from npcgen.model.games import Game
from npcgen.words import listed

HIGHEST_MODIFIER = 13
_D20_MODIFIER = (10, 2)
_DASHES = {"-", "--", "—", "–", "none", "n/a", "na", "nil", "ø"}
_DIGITS = "0123456789ABCDEFGHJ"
_NUMBER = re.compile(r"([-+]?) ?([0-9]{1,4})(?:[.,]0+)?[%*]?(?: ?[(\[/].*| [-+][0-9].*)?")
_AVERAGE = re.compile(r"\(?[0-9]+d[0-9][^()]*(?:\)[^()]*)? ?\(([0-9]{1,4})\)")
_DIE = re.compile(r"1?(d[0-9]{1,2})( ?[-+] ?[0-9]{1,2})?(?: ?\(.*)?")


class Written(NamedTuple):
    score: Score
    is_modifier: bool = False


def read_score(value: Any, game: Game) -> Written | None:
    """None if it is no score at all."""
    if isinstance(value, str) and len(value) < 5 and value.isdecimal():
        value = int(value)
    if type(value) is int and game.scores != "dice":
        return Written(value, value < 0) if abs(value) < 10_000 else None
    if isinstance(value, dict):
        return _read_parts(value, game)
    if isinstance(value, list | bool):
        return None
    text = "-" if value is None else plain(str(value)[:200]).lower().strip("'=\"")
    if text in _DASHES:
        return Written(None)
    if game.scores == "dice":
        die = _DIE.fullmatch(text if "d" in text else f"d{text}")
        return Written(die[1] + (die[2] or "").replace(" ", "")) if die and die[1] in game.dice else None
    if game.scores == "digits" and len(text) == 1 and text.upper() in _DIGITS:
        return Written(_DIGITS.index(text.upper()))
    if number := _NUMBER.fullmatch(text):
        return Written(int(number[1] + number[2]), bool(number[1]))
    average = _AVERAGE.fullmatch(text)
    return Written(int(average[1])) if average else None


def _read_parts(parts: dict[Any, Any], game: Game) -> Written | None:
    if sides := whole(at(parts, "die.sides")):
        return read_score(f"d{sides}{whole(at(parts, 'die.modifier')):+}".removesuffix("+0"), game)
    # Where a score can be worn down, the creature is what it is when whole.
    order = ("score", "max", "value") if len(game.attributes) <= 3 else ("score", "value")
    if (score := first(parts, (*order, "total", "base", "current", "rating", "die"))) is not None:
        return read_score(score, game)
    if (modifier := first(parts, ("mod", "modifier"))) is not None:
        written = read_score(modifier, game)
        return written and Written(written.score, True)
    return Written(None) if parts.get("value", "") is None else None


def read_all(values: Mapping[str, Any], game: Game) -> dict[str, Written]:
    """Every attribute that the game needs, or else the reason why not."""
    read = {key: written for key, value in values.items() if (written := read_score(value, game))}
    lacking = [key for key, attribute in game.attributes.items() if key not in read and not attribute.optional]
    for key, value in values.items():
        if key not in read and str(value).strip() and (key in lacking or str(value)[0].isdigit()):
            shown = plain(str(value)[:30])
            raise Unreadable(f"its {_shown(key)} is '{shown}', which is not a {game.name} score. Correct it.")
    if lacking:
        missing = listed(map(_shown, lacking), "or")
        raise Unreadable(f"it has no score for {missing}. Add what is missing, with a dash for a score that it lacks.")
    if all(written.score is None for written in read.values()):
        raise Unreadable("all of its scores are empty. Fill them in.")
    return read


def _shown(key: str) -> str:
    return key.upper() if len(key) <= 3 else key.title()


def in_games_terms(read: Mapping[str, Written], game: Game, are_modifiers: bool, doubts: list[str]) -> dict[str, Score]:
    scores = {key: written.score for key, written in read.items()}
    numbers = {key: score for key, score in scores.items() if isinstance(score, int)}
    highest = max(numbers.values(), default=0)
    if game.scores == "modifiers":
        if highest > HIGHEST_MODIFIER:
            raise Unreadable(f"{highest} is a score, and {game.name} has modifiers. Name its game with --from NAME.")
        return scores
    if game.range[0] <= 0 or not (are_modifiers or any(written.is_modifier for written in read.values())):
        return scores
    if highest > HIGHEST_MODIFIER:
        raise Unreadable("its scores and modifiers are mixed. Give every one as a score, with no sign.")
    if game.modifier is None and "wis" not in scores:
        raise Unreadable(f"it gives modifiers, and {game.name} needs the scores themselves. Add them.")
    base, step = game.modifier or _D20_MODIFIER
    if abs(step) > 1:
        doubts.append(f"Only modifiers were given, so each score is taken as {base} plus {step} times its modifier.")
    return scores | {key: max(1, base + step * number) for key, number in numbers.items()}
