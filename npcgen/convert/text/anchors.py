"""The places in a text that show a creature is there: scores, a Traveller profile, or Hit Dice beside armour."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from npcgen.convert.text.lines import Line
from npcgen.convert.text.runs import Run, find_runs
from npcgen.convert.text.tokens import Token
from npcgen.convert.text.vocabulary import Vocabulary, any_of

_ARMOUR_OR_DICE = re.compile(
    r"(?i)\b(?:(?P<armour>A?AC|Armou?r Class)|HD|Hit Dice)(?:[: ]{0,3}(?:-?\d|<|less)|:?$)",
)
_THIRD_EDITION = re.compile(r"(?i)flat-footed|base at|grapple|challenge|proficiency|\bCR\b")
_OLD_SCHOOL = re.compile(r"(?i)\b(?:ML|morale|THAC[0O]|MV|move|movement|att|atk|attacks?|save|SV|dmg|damage)\b|#AT")
_PROFILE = re.compile(r"(?<![\w#.,/-])([0-9A-H]{4,12})(?:-[0-9A-H])?(?![\w/-]|[.,]\d)")
_LEVELS = re.compile(r"[a-z)]-\d\b|\bCr ?\d")
_NEARBY = 8


class Anchor(NamedTuple):
    line: int
    start: int
    last_line: int
    end: int
    run: Run | None = None
    hit_dice: bool = False


def find_anchors(lines: list[Line], words: Vocabulary, forced: str | None) -> list[Anchor]:
    not_scores = re.compile(rf"(?i)\b(?:{any_of(words.labels.not_scores)})\b([^.]*)$")
    runs = [run for run in find_runs(lines, words) if _is_a_creature(run, lines, words, not_scores)]
    scored = {run.first.line + offset for run in runs for offset in range(-2, 3)}
    runs += (run for run in _profiles(lines, words, forced) if run.first.line not in scored)
    anchors = [Anchor(run.first.line, run.first.start, run.last.line, run.last.end, run) for run in runs]
    return sorted([*anchors, *_hit_dice(lines)], key=lambda anchor: anchor[:2])


def _is_a_creature(run: Run, lines: list[Line], words: Vocabulary, not_scores: re.Pattern[str]) -> bool:
    first = run.first
    before = lines[first.line].text[max(0, first.start - 150) : first.start]
    above = lines[first.line - 1].text[-100:] if first.line else ""
    if lines[first.line].gap and not words.is_label(above):
        above = ""
    if not_scores.search(before):
        return False
    if (found := not_scores.search(f"{above} {before}")) and not re.search(r"\d", found[1]):
        return not run.signed and "sav" in found[0].lower()
    shares = [
        len({keys[label] for label in run.values if label in keys})
        / max(1, sum(not attribute.optional for attribute in words.games[game].attributes.values()))
        for game, keys in words.keys.items()
        if sum(label in keys for label in run.values) >= len(run.values) - 1
    ]
    if max(shares, default=0) >= 1:
        return True
    # Only some of a game's scores: worth a fault if they stand where a block's would.
    placed = run.opens_line or words.is_label(before) or bool(re.search(r"(?i)\b(?:HP|armou?r)\b", before[-30:]))
    if len(run.values) == 2:
        return max(shares, default=0) > 0.6 and not run.signed and bool(re.search(r"\d HP\b", before))
    return placed and max(shares, default=0) >= (0.6 if run.signed else 0.5)


def _profiles(lines: list[Line], words: Vocabulary, forced: str | None) -> Iterator[Run]:
    """Scores of a character each, as in `786A9A`. Any number looks like one, so it needs a sign beside it."""
    games = {len(game.attributes): name for name, game in words.games.items() if game.scores == "digits"}
    for index, line in enumerate(lines):
        for found in _PROFILE.finditer(line.text, 0, 200):
            game = games.get(len(found[1]))
            if game is None or (found[1].isalpha() and not re.search(r"\b(?:UPP|Age)\b", line.text[:200])):
                continue
            nearby = " ".join(other.text[:200] for other in lines[index : index + 3])
            signs = len(set(words.signs[game].findall(nearby.lower()))) + 2 * bool(_LEVELS.search(nearby))
            if signs + ("UPP" in line.text[:200]) + (not found[1].isdigit()) + 2 * (forced == game) >= 2:
                whole = Token("word", found[0], index, found.start(), found.end(1))
                scores = zip(words.games[game].attributes, found[1], strict=True)
                values = {key: [whole._replace(kind="number", text=str(int(digit, 36)))] for key, digit in scores}
                yield Run(values, [(whole, whole)], opens_line=False)
                break


def _hit_dice(lines: list[Line]) -> Iterator[Anchor]:
    """Each armour class with the Hit Dice next to it, in either order."""
    waiting: tuple[int, re.Match[str]] | None = None
    for index, line in enumerate(lines):
        for found in _ARMOUR_OR_DICE.finditer(line.text):
            if not waiting or index - waiting[0] > _NEARBY or bool(waiting[1]["armour"]) == bool(found["armour"]):
                waiting = index, found
                continue
            (top, first), waiting = waiting, None
            if top == index:
                nearby = line.text[first.start() : found.end() + 80]
            else:
                nearby = " ".join(other.text[:200] for other in lines[top : index + 4])
            if not _THIRD_EDITION.search(nearby) and (top == index or _OLD_SCHOOL.search(nearby)):
                yield Anchor(top, first.start(), index, found.end(), hit_dice=True)
