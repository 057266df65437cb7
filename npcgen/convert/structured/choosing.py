"""Which game a set of scores belongs to."""

import re
from collections.abc import Callable
from statistics import median
from typing import Any

from npcgen.convert.structured import keys
from npcgen.convert.structured.finding import ScoreFinder, Scores
from npcgen.convert.structured.record import Record, Unreadable
from npcgen.convert.structured.scores import HIGHEST_MODIFIER, read_score
from npcgen.convert.structured.values import Data, bare, first, key_words, text_of, whole
from npcgen.model.games import Game
from npcgen.words import fold, listed

# Keys that only one of the games with the same attributes has.
_TELLING_KEYS = {
    "pf1e": ("cmb", "cmd", "pf1estats"),
    "dnd35": ("grapple", "baseattackgrapple", "leveladjustment"),
    "mythras": ("actionpoints", "strikerank", "combatstyle", "combatstyles", "hitlocations"),
    "brp": ("san", "sanity", "damagebonus", "db"),
}
_THIRD_EDITION_KEYS = ("bab", "baseattack", "fort", "fortitude", "touch", "flatfooted")
_LOWEST_TOP_SCORE = 10  # even a frog has one score this high


def values_for(scores: Scores, system: str, finder: ScoreFinder) -> dict[str, tuple[Any, Any]]:
    """The key and value written for each of the game's attributes. `SIZ 14` wins over `Size: Medium`."""
    return {
        key: scores.labelled[word]
        for key, words in finder.labels[system].items()
        for word in reversed(words)
        if word in scores.labelled
    }


def numbers_for(scores: Scores, system: str, finder: ScoreFinder) -> list[Any]:
    """Those of the values that can be read as the game's scores."""
    values = scores.in_order or [value for _, value in values_for(scores, system, finder).values()]
    return [written for value in values if (written := read_score(value, finder.games[system]))]


def stated_game(fields: Data, finder: ScoreFinder) -> str:
    stated = first(fields, keys.GAME)
    if not isinstance(stated, str | int | float):
        return ""
    names = ((system, (system, game.name, *game.also)) for system, game in finder.games.items())
    return next((system for system, known in names if bare(stated) in map(bare, known)), "")


def choose_game(scores: Scores, record: Record, finder: ScoreFinder) -> str:
    games = finder.games
    systems = _by_count(scores, record, finder) if scores.in_order else _by_labels(scores, finder)
    read = numbers_for(scores, systems[0], finder)
    numbers = [written.score for written in read if isinstance(written.score, int)] or [_LOWEST_TOP_SCORE]
    if any(games[system].scores == "modifiers" for system in systems):
        signed = scores.are_modifiers or any(written.is_modifier for written in read)
        systems = _by_notation(systems, max(numbers), signed, record, finder)
    systems = _best(systems, lambda system: games[system].range[0] / 2 <= median(numbers))
    systems = _best(systems, lambda system: median(numbers) <= games[system].range[2] * 1.6)
    systems = _best(systems, lambda system: _signs_of(system, games[system], record.fields))
    if all(_convert_alike(games[systems[0]], games[system]) for system in systems):
        return systems[0]
    raise _ambiguous("its attributes fit", systems, finder)


def _best(systems: list[str], merit: Callable[[str], Any]) -> list[str]:
    if len(systems) == 1:
        return systems
    merits = [merit(system) for system in systems]
    return [system for system, found in zip(systems, merits, strict=True) if found == max(merits)]


def _by_labels(scores: Scores, finder: ScoreFinder) -> list[str]:
    def nothing_missing(system: str) -> bool:
        written = values_for(scores, system, finder)
        return all(key in written or it.optional for key, it in finder.games[system].attributes.items())

    systems = _best(list(finder.games), lambda system: len(numbers_for(scores, system, finder)))
    systems = _best(systems, nothing_missing)
    return systems if nothing_missing(systems[0]) else systems[:1]  # the fault is then the missing score


def _by_count(scores: Scores, record: Record, finder: ScoreFinder) -> list[str]:
    games, count = finder.games, len(scores.in_order)
    if bare(scores.path[-1]) == "upp":
        return [system for system in games if games[system].scores == "digits"] or list(games)
    systems = [system for system in games if len(games[system].attributes) == count]
    systems = _best(systems, lambda system: len(numbers_for(scores, system, finder)))
    if not systems or len(numbers_for(scores, systems[0], finder)) < count - 1:
        raise Unreadable(f"its {count} scores have no labels, and fit no game. Check that none is missing.")
    if "wis" in games[systems[0]].attributes:
        systems = [system for system in systems if "wis" in games[system].attributes]
    if len({tuple(games[system].attributes) for system in systems}) > 1:
        raise _ambiguous("its scores have no labels, and fit", systems, finder)
    order = ", ".join(games[systems[0]].attributes).title()
    record.doubts.append(f"Its scores have no labels, and are taken in the order {order}.")
    return systems


def _by_notation(systems: list[str], highest: int, signed: bool, record: Record, finder: ScoreFinder) -> list[str]:
    """Pathfinder 2e shares its labels with the games that print scores."""
    with_modifiers = [system for system in systems if finder.games[system].scores == "modifiers"]
    with_scores = [system for system in systems if system not in with_modifiers] or systems
    level = first(record.fields, ("level", "creaturelevel", "lvl"))
    if highest > HIGHEST_MODIFIER or first(record.fields, keys.RATINGS["challenge"]) is not None:
        return with_scores
    if signed or (level is not None and (highest < _LOWEST_TOP_SCORE or whole(level) >= 17)):
        return with_modifiers
    if highest < _LOWEST_TOP_SCORE:
        raise _ambiguous("its numbers may be scores or modifiers, as in", [with_scores[0], *with_modifiers], finder)
    return with_scores


def _signs_of(system: str, game: Game, fields: Data) -> int:
    present = {bare(key) for key, value in fields.items() if value not in (None, "")}
    count = 3 * len(present.intersection(_TELLING_KEYS.get(system, ())))
    count += system == "dnd35" and not present.isdisjoint(_THIRD_EDITION_KEYS)
    if "wis" in game.attributes:  # these share too many words in a table's headings to be told apart by them
        return count
    text = fold(" ".join(f"{' '.join(key_words(key))} {text_of(value)}" for key, value in fields.items()))
    return count + sum(bool(re.search(rf"(?<!\w){re.escape(fold(sign))}(?!\w)", text)) for sign in game.signs)


def _convert_alike(one: Game, other: Game) -> bool:
    return one.attributes == other.attributes and one.range == other.range


def _ambiguous(why: str, systems: list[str], finder: ScoreFinder) -> Unreadable:
    names = listed(finder.games[system].name for system in systems)
    options = listed((f"--from {system}" for system in systems), "or")
    return Unreadable(f"{why} {names}, which convert differently. Choose with {options}.")
