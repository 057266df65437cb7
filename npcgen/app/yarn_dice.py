"""Yarn's unified roll and its odds, from what is typed to a report."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from npcgen.app.lookups import Report
from npcgen.chance import Stream
from npcgen.errors import OptionError, choose, within
from npcgen.model.yarn_tables import YarnTable
from npcgen.words import listed
from npcgen.yarn.unified_roll import Die, Forces, Outcome, resolve, ways_to_keep

LARGEST_POOL = 20

_MOST_FORTUNE = 99


class RollOptions(NamedTuple):
    """As typed. Either `pool` is rolled, or `kept` and `unkept` are real dice."""

    pool: str = ""
    kept: str = ""
    unkept: str = ""
    level: int | None = None
    ally: int | None = None
    fortune: int = 0
    help_die: str = ""
    keep: str = ""
    deny: str = ""
    donate: str = ""


def parse_pool(typed: str, table: YarnTable) -> list[int]:
    """The faces of `d10,d8,d8` or `d10 2d8`."""
    pool: list[int] = []
    for item in _items(typed):
        found = re.fullmatch(r"([0-9]{0,3})d([0-9]{1,4})", item)
        if not found:
            raise OptionError(f"Cannot read '{item}' as a die. Write a pool like d10,d8,d8,d6.")
        pool += [_faces(found[2], table)] * int(found[1] or 1)
    within("The number of dice in a pool", len(pool), 1, LARGEST_POOL)
    return pool


def parse_rolled(typed: str, table: YarnTable) -> list[Die]:
    """Dice with their values: `d10:9,d8:6`."""
    dice = []
    for item in _items(typed):
        found = re.fullmatch(r"1?d([0-9]{1,4})[:=](-?[0-9]{1,4})", item)
        if not found:
            raise OptionError(f"Cannot read '{item}' as a rolled die. Give the die and what it shows, like d8:6.")
        die = Die(_faces(found[1], table), int(found[2]))
        if not 1 <= die.value <= die.faces:
            raise OptionError(f"A d{die.faces} cannot show {die.value}.")
        dice.append(die)
    return dice


def _items(typed: str) -> list[str]:
    return re.sub(r"\s*([:=])\s*", r"\1", typed.lower()).replace(",", " ").replace("+", " ").split()


def _faces(digits: str, table: YarnTable) -> int:
    if int(digits) not in table.stated.dice:
        raise OptionError(f"Yarn has no d{digits}. Its dice are {listed(f'd{faces}' for faces in table.stated.dice)}.")
    return int(digits)


def unified_roll(
    options: RollOptions, seed: str, table: YarnTable, pick: Callable[[Report], int] | None = None
) -> Report:
    """`pick` is shown the ways to keep dice, and gives the number of one. Without it, the best is kept."""
    highest = table.assumed.highest_level
    forces = Forces(
        None if options.level is None else within("--level", options.level, 1, highest),
        None if options.ally is None else within("--ally", options.ally, 1, highest),
        within("--fortune", options.fortune, 0, _MOST_FORTUNE),
    )
    if bool(options.pool) == bool(options.kept) or (options.unkept and not options.kept):
        raise OptionError("Give a pool to roll, like d10,d8,d8,d6, or else your own dice with --kept and --unkept.")
    report: Report = {"level": forces.adversary, "ally_level": forces.ally}
    if options.kept:
        kept, unkept = _real_dice(options, table)
    else:
        rolled = _rolled(options, Stream(seed, "yarn"), table)
        ways = ways_to_keep(rolled, forces, table.stated)
        report |= {"rolled": list(map(str, rolled)), "ways": [_report(way, forces) for way in ways]}
        report["chosen"] = _chosen(options.keep, ways) if options.keep or not pick or len(ways) == 1 else pick(report)
        kept, unkept = ways[report["chosen"] - 1][:2]
    denied, donated = parse_rolled(options.deny, table), parse_rolled(options.donate, table)
    return report | _report(resolve(kept, unkept, forces, table.stated, denied=denied, donated=donated), forces)


def _real_dice(options: RollOptions, table: YarnTable) -> tuple[tuple[Die, ...], tuple[Die, ...]]:
    if options.help_die or options.keep:
        raise OptionError(
            "With your own dice, list the help die in --kept or --unkept, and drop --help-die and --keep."
        )
    kept, unkept = parse_rolled(options.kept, table), parse_rolled(options.unkept, table)
    within("The number of dice in a pool", len(kept + unkept), 1, LARGEST_POOL)
    return tuple(kept), tuple(unkept)


def _rolled(options: RollOptions, stream: Stream, table: YarnTable) -> list[Die]:
    if ":" in options.pool and not options.help_die:
        dice = parse_rolled(options.pool, table)
        within("The number of dice in a pool", len(dice), 1, LARGEST_POOL)
        return dice
    return [Die(faces, stream.between(1, faces)) for faces in parse_pool(f"{options.pool},{options.help_die}", table)]


def _chosen(keep: str, ways: Sequence[Outcome]) -> int:
    if keep.isdecimal():
        return within("--keep", int(keep[:9]), 1, len(ways))
    highest = choose("--keep", keep or "best", ("best", "highest")) == "highest"
    return 1 + (max(range(len(ways)), key=lambda at: ways[at].feat) if highest else 0)


def _report(outcome: Outcome, forces: Forces) -> Report:
    values = [die.value for die in outcome.ally]
    adversary = {"dice": outcome.adversary, "total": sum(outcome.adversary), "ghosts": len(outcome.ghosts)}
    may_donate = [die for die in outcome.kept if die.value <= (forces.ally or 0)] if len(values) < 2 else []
    ally = {"dice": values, "total": sum(values), "donated": list(map(str, outcome.donated))}
    return {
        "kept": list(map(str, outcome.kept)),
        "unkept": list(map(str, outcome.unkept)),
        "feat": outcome.feat,
        "adversary": forces.adversary and adversary | {"taken": list(map(str, outcome.taken))},
        "ally": forces.ally and ally | {"may_donate": list(map(str, may_donate))},
        "left": list(map(str, outcome.left)),
        "margin": forces.adversary and outcome.margin,
        "trouble": outcome.trouble,
    }


def odds_report(typed: str, seed: str, table: YarnTable) -> Report:
    from npcgen.yarn.odds import even_level, pool_odds

    pool = parse_pool(typed, table)
    odds = pool_odds(pool, table.assumed.highest_level, table.stated, seed)
    levels = [
        {"level": level, "keep_highest": highest.wins, "keep_best": best.wins}
        | {name: getattr(highest, name) for name in ("adversary_mean", "ghost", "trouble")}
        | {f"{name}_keep_best": getattr(best, name) for name in ("adversary_mean", "ghost", "trouble")}
        for level, highest, best in odds.levels
    ]
    return {
        "pool": [f"d{faces}" for faces in pool],
        "exact": odds.samples is None,
        "samples": odds.samples,
        "seed": odds.samples and seed,
        "error": odds.error,
        "even_level": even_level([it["keep_highest"] for it in levels]),
        "even_level_keep_best": even_level([it["keep_best"] for it in levels]),
        "levels": levels,
    }
