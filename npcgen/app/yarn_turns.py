"""A Yarn turn, from what is typed."""

import re
from collections.abc import Sequence
from pathlib import Path

from npcgen.errors import NpcgenError, OptionError, choose, within
from npcgen.model.rules import Rules
from npcgen.yarn.turn import Turn, take_turn

_MOST_TIMES = 999


def plan_turn(
    focus: str,
    actions: Sequence[str],
    ranks: dict[str, int],
    rules: Rules,
    *,
    scale: str,
    initiative: int,
    margin: int,
    aborted: bool,
) -> Turn:
    table = rules.yarn
    turn = take_turn(
        choose("The focus", focus, table.foci),
        ranks,
        [_action(item, rules) for typed in actions for item in typed.replace(",", " ").split()],
        table,
        scale=choose("--scale", scale, table.stated.zone_paces),
        initiative_steps=within("--initiative", initiative, 0, _MOST_TIMES),
        margin=within("--margin", margin, 0, _MOST_TIMES),
        aborted=aborted,
    )
    if initiative > turn.steps:
        raise OptionError(f"--initiative takes {initiative} steps, but this turn has only {turn.steps}.")
    return turn


def _action(typed: str, rules: Rules) -> tuple[str, int]:
    found = re.fullmatch(r"(.+?)(?:[:=]([0-9]{1,9}))?", typed)
    name, times = (found[1], found[2]) if found else (typed, None)
    actions = rules.yarn.assumed.actions
    plain = {"pace": "move", "paces": "move", "zones": "zone"}.get(name.lower(), name)
    return choose("An action", plain, actions), within(f"The number after {name}", int(times or 1), 1, _MOST_TIMES)


def typed_ranks(typed: Sequence[str], rules: Rules) -> dict[str, int]:
    """`strength=6,dex=4`: any start of an attribute's name will do."""
    assumed, ranks = rules.yarn.assumed, {}
    for item in (item for text in typed for item in text.replace(",", " ").split()):
        found = re.fullmatch(r"([A-Za-z]+)[:=](-?[0-9]{1,9})", item)
        if not found:
            raise OptionError(f"Cannot read '{item}' as a rank. Write them like strength=6,dexterity=4.")
        started = [name for name in assumed.attributes if name.startswith(found[1].lower())]
        name = started[0] if len(started) == 1 else choose("An attribute", found[1], assumed.attributes)
        ranks[name] = within(f"The rank of {name}", int(found[2]), 1, assumed.highest_rank)
    return ranks


def saved_ranks(source: Path, name: str | None, rules: Rules) -> dict[str, int]:
    from npcgen.app.sources import gather, one_match

    document, faults = gather([source], rules)
    npcs = {npc.id: npc for npc in document.npcs}
    if not npcs:
        raise NpcgenError("\n".join(faults) or f"There is no NPC in {source}.")
    if name is None and len(npcs) > 1:
        raise OptionError(f"{source} holds {len(npcs)} NPCs. Say which with --name.")
    npc = npcs[one_match(name, {key: it.name for key, it in npcs.items()})] if name else document.npcs[0]
    return dict(npc.yarn.ranks) if npc.yarn else {}
