"""A turn's steps: where they come from, and what they are spent on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from npcgen.model.yarn_tables import YarnTable
from npcgen.yarn.characters import focus_steps

MOVE, ZONE = "move", "zone"


@dataclass(frozen=True, slots=True)
class Spent:
    action: str
    times: int
    steps: int  # before any doubling
    cost: int
    mismatched: bool
    cap: int | None
    over_cap: bool


@dataclass(frozen=True, slots=True)
class Turn:
    focus: str
    ranks: dict[str, int]
    steps: int
    initiative_steps: int
    initiative: int
    lost_to_abort: int
    available: int
    actions: tuple[Spent, ...]
    spent: int
    left: int
    possible: bool
    paces: int
    feet: float
    metres: float
    zones_left: int


def take_turn(
    focus: str,
    ranks: Mapping[str, int],
    actions: Sequence[tuple[str, int]],
    table: YarnTable,
    *,
    scale: str = "standard",
    initiative_steps: int = 0,
    margin: int = 0,
    aborted: bool = False,
) -> Turn:
    """`actions` are names, each with how many times. `margin` is what is put into initiative."""
    steps = focus_steps(focus, ranks, table)
    lost = max(steps - initiative_steps, 0) // 2 if aborted else 0
    available = steps - initiative_steps - lost
    zone = table.stated.zone_paces[scale]
    spending = _spending(focus, ranks, actions, zone, table)
    spent = sum(it.cost for it in spending)
    paces = sum(times * {MOVE: 1, ZONE: zone}.get(name, 0) for name, times in actions)
    return Turn(
        focus=focus,
        ranks={name: ranks.get(name, table.assumed.average_rank) for name in table.foci[focus]},
        steps=steps,
        initiative_steps=initiative_steps,
        initiative=initiative_steps + margin,
        lost_to_abort=lost,
        available=available,
        actions=tuple(spending),
        spent=spent,
        left=available - spent,
        possible=spent <= available and not any(it.over_cap for it in spending),
        paces=paces,
        feet=paces * table.stated.pace_feet,
        metres=paces * table.stated.pace_metres,
        zones_left=max(available - spent, 0) // zone,
    )


def _spending(
    focus: str, ranks: Mapping[str, int], actions: Sequence[tuple[str, int]], zone: int, table: YarnTable
) -> list[Spent]:
    spending = []
    against_cap: dict[str, int] = {}
    for name, times in actions:
        action = table.assumed.actions[name]
        steps = times * (zone if name == ZONE else action.steps)
        if not action.foci or focus in action.foci:
            spending.append(Spent(name, times, steps, steps, False, None, False))
            continue
        own = action.foci[0]
        cap, against_cap[own] = focus_steps(own, ranks, table), against_cap.get(own, 0) + steps
        spending.append(
            Spent(name, times, steps, steps * table.stated.mismatch_multiplier, True, cap, against_cap[own] > cap)
        )
    return spending
