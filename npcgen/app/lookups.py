"""Look-ups and rolls at the table. Each gives plain data, which is also its JSON."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from npcgen.cards.deck import CARDS, Deck
from npcgen.cards.notation import parse_cards
from npcgen.chance import Stream
from npcgen.dice import Dice, parse_dice
from npcgen.errors import OptionError, choose, within
from npcgen.model.rules import Rules
from npcgen.t13 import boons, proficiencies

Report = dict[str, Any]


def boon_rows(wanted: Sequence[str], rules: Rules, *, explain: bool = False) -> list[Report]:
    """`wanted` holds Boons and ranges, such as `28` and `1-40`."""
    rows = []
    for item in (part for text in wanted for part in text.split(",")):
        found = re.fullmatch(r"\s*(-?\d{1,9})(?:\s*(?:-|–|\.\.)\s*(\d{1,9}))?\s*", item)
        if not found:
            raise OptionError(f"Cannot read '{item}' as a Boon. Give a whole number like 28, or a range like 1-40.")
        first, last = (within("A Boon", int(end), 1, boons.HIGHEST_BOON) for end in (found[1], found[2] or found[1]))
        if first > last:
            raise OptionError(f"The range {item} runs backwards. Did you mean {last}-{first}?")
        rows += [_boon_row(boon, rules, explain) for boon in range(first, last + 1)]
    return rows


def _boon_row(boon: int, rules: Rules, explain: bool) -> Report:
    row: Report = {
        "boon": boon,
        "value": boons.value(boon),
        "super_value": boons.super_value(boon),
        "score": boons.score(boon),
        "draw": boons.draw(boon),
        "half_boon": boons.half_boon(boon),
        "dice": str(boons.dice_for(boon, rules.boons)),
    }
    if explain:
        steps = [
            ("Value", row["value"], f"{boon} × 2^∛{boon}, rounded", ""),
            ("Super-Value", row["super_value"], f"the Value of {row['value']}", ""),
            ("Score", row["score"], f"the largest Boon whose Value is at most {boon}", ""),
            ("Draw", row["draw"], f"the largest Boon whose Value is at most {row['score']}", ""),
            (
                "Half-Boon",
                row["half_boon"],
                f"the largest Boon whose Value is at most {row['value']} ÷ 2",
                "",
            ),
            ("Dice", row["dice"], f"for Score {row['score']}", "the dice's mean rounds down to the Score"),
        ]
        row["explain"] = [dict(zip(("what", "value", "how", "ruling"), step, strict=True)) for step in steps]
    return row


def card_readings(typed: Sequence[str], rules: Rules) -> list[Report]:
    """`typed` may be one card's words, as in `ten of clubs`, or several cards, or a card's name."""
    whole = " ".join(typed)
    named = [card for card, entry in rules.cards.items() if whole.casefold() in _names(entry.name)]
    several_words = re.search(r"(?i)\b(of|joker)\b", whole) and not any(" " in word for word in typed)
    return [_card(card, rules) for card in named or parse_cards([whole] if several_words else typed)]


def _names(name: str) -> tuple[str, str]:
    return name.casefold(), name.casefold().removeprefix("the ")


def _card(card: str, rules: Rules) -> Report:
    return {"id": card, **rules.cards[card].model_dump(mode="json", exclude_none=True)}


def draw_cards(count: int, seed: str, rules: Rules) -> list[Report]:
    deck = Deck(Stream(seed, "draw"))
    return [_card(deck.draw(), rules) for _ in range(within("The number of cards", count, 1, len(CARDS)))]


def roll(
    what: str,
    seed: str,
    rules: Rules,
    *,
    circumstance: str | None = None,
    bonus: str | None = None,
    difficulty: int | None = None,
    against: str | None = None,
) -> Report:
    if difficulty is not None and against is not None:
        raise OptionError("--difficulty and --against cannot go together: a roll faces one or the other.")
    name = _circumstance(circumstance, rules) if circumstance else None
    rung = rules.circumstances[name] if name else None
    dice, report = _rolled(what, bonus, Stream(seed, "roll"), rules)
    report |= {"circumstance": name, "total": proficiencies.adjusted(report["total"], rung)}
    ours = proficiencies.outcomes(dice, rung)
    if difficulty is not None:
        win, tie, lose = proficiencies.contest(ours, {difficulty: 1})
        result = "success" if report["total"] >= difficulty else "failure"
        report |= {"difficulty": difficulty, "result": result, **_odds(success=win + tie, failure=lose)}
    elif against is not None:
        their_dice, theirs = _rolled(against, None, Stream(seed, "against"), rules)
        win, tie, lose = proficiencies.contest(ours, their_dice.ways())
        lead = report["total"] - theirs["total"]
        result = "win" if lead > 0 else "lose" if lead < 0 else "tie"
        report |= {"against": theirs, "result": result, **_odds(win=win, tie=tie, lose=lose)}
    return report


def _circumstance(typed: str, rules: Rules) -> str:
    by_label = {rung.label.lower().replace("’", ""): name for name, rung in rules.circumstances.items()}
    bare = typed.lower().replace("'", "").replace("’", "")
    return by_label.get(bare) or choose("--circumstance", typed, rules.circumstances)


def _rolled(what: str, bonus: str | None, stream: Stream, rules: Rules) -> tuple[Dice, Report]:
    boon = within("A Boon", int(what), 1, boons.HIGHEST_BOON) if re.fullmatch(r"-?[0-9]{1,9}", what) else None
    dice = boons.dice_for(boon, rules.boons) if boon else parse_dice(what)
    if bonus:
        dice = dice.plus(parse_dice(bonus))
    rolled = dice.roll(stream)
    return dice, {
        "boon": boon,
        "dice": str(dice),
        "rolled": list(rolled),
        "total": sum(rolled) + dice.modifier,
    }


def _odds(**ways: int) -> Report:
    chances = {outcome: Fraction(count, sum(ways.values())) for outcome, count in ways.items()}
    return {
        "odds": {outcome: float(chance) for outcome, chance in chances.items()},
        "exact": {outcome: str(chance) for outcome, chance in chances.items()},
    }
