"""Scores as printed, to scores in a game's own terms."""

import re

from npcgen.convert.creature import Score
from npcgen.convert.text.runs import Run
from npcgen.convert.text.tokens import Token
from npcgen.model.games import Game
from npcgen.words import listed

_ROLL = re.compile(r"(?i)\(?(\d*)d(\d+)([-+]\d+)?\)?(?:[x×*](\d))?")
_BRACKETED_SCORE = re.compile(r"[(\[](?:avg\.? ?)?(\d{1,3})[)\]]")
_LARGEST_MODIFIER = 15


class Unreadable(Exception):
    """What is wrong with one block, and what to try."""


def plain_number(tokens: list[Token]) -> int | None:
    """The score among a label's tokens, wherever it stands among dice and modifiers."""
    numbers = [int(token.text) for token in tokens if token.kind == "number"]
    if not numbers and tokens and tokens[0].kind != "dash":
        numbers = [int(found[1]) for token in tokens if (found := _BRACKETED_SCORE.fullmatch(token.text))]
    return numbers[0] if numbers else None


def only_modifiers(run: Run) -> bool:
    firsts = [tokens[0] for tokens in run.values.values() if tokens]
    hyphened = all(token.text.startswith("-") for token in firsts) and any(_signed(token) < -5 for token in firsts)
    return run.signed and not hyphened and any(plain_number(tokens) is None for tokens in run.values.values())


def read_scores(run: Run, game: Game, keys: dict[str, str], doubts: list[str]) -> dict[str, Score]:
    printed = {keys[label]: tokens for label, tokens in run.values.items() if label in keys}
    if not any(printed.values()):
        raise Unreadable(
            f"the numbers under its {len(run.values)} labels do not match them. Give each label one score."
        )
    modifiers = game.scores == "modifiers" or (game.scores != "dice" and only_modifiers(run))
    scores: dict[str, Score] = {}
    for key in game.attributes:
        tokens = printed.get(key, [])
        if tokens and all(token.kind in ("dash", "bracket") for token in tokens) and tokens[0].kind == "dash":
            scores[key] = None
        elif (score := _modifier(tokens, game) if modifiers else _score(tokens, game)) is not None:
            scores[key] = score
    _check_complete(scores, printed, game)
    if modifiers and game.scores != "modifiers" and game.modifier and game.modifier[1] > 1:
        doubts.append("Only modifiers are printed, so each score is the lowest that gives its modifier.")
    if game.scores != "dice" and any(
        tokens[0].kind == "dice" and plain_number(tokens) is None for tokens in printed.values()
    ):
        doubts.append("Where only dice are printed, the score is their average.")
    return scores


def _check_complete(scores: dict[str, Score], printed: dict[str, list[Token]], game: Game) -> None:
    wanted = [key for key, attribute in game.attributes.items() if not attribute.optional or key in printed]
    if missing := [key.upper() if len(key) <= 3 else key.capitalize() for key in wanted if key not in scores]:
        example = {"dice": "d6", "modifiers": "+1"}.get(game.scores, str(int(game.range[1])))
        raise Unreadable(
            f"it looks like {game.name}, but no score can be read for {listed(missing)}. "
            f"Write each after its label, as in '{missing[0]} {example}'."
        )


def _score(tokens: list[Token], game: Game) -> Score:
    if not tokens:
        return None
    dice = next((token.text.replace(" ", "").lower() for token in tokens if token.kind == "dice"), "")
    if game.scores == "dice":
        die = dice.removeprefix("1")
        return die if re.split(r"[-+]", die)[0] in game.dice else None
    if game.scores == "digits" and tokens[0].kind == "letter":
        return int(tokens[0].text, 36)
    if (number := plain_number(tokens)) is not None:
        return number
    if roll := _ROLL.fullmatch(dice):
        average = int(roll[1] or 1) * (int(roll[2]) + 1) / 2 + int(roll[3] or 0)
        return int(average * int(roll[4] or 1) + 0.5)
    return abs(_signed(tokens[0])) if tokens[0].kind == "signed" else None  # `STR-7`


def _modifier(tokens: list[Token], game: Game) -> Score:
    value = next((token for token in tokens if token.kind in ("signed", "number")), None)
    if value is None or abs(modifier := _signed(value)) > (_LARGEST_MODIFIER if value.kind == "signed" else 9):
        return None
    if game.scores == "modifiers":
        return modifier
    return max(1, game.modifier[0] + game.modifier[1] * modifier) if game.modifier else None


def _signed(token: Token) -> int:
    return int(token.text.replace(" ", "").replace("±", "")) if token.kind in ("signed", "number") else 0
