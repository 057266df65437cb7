"""An NPC's level, ranks and weapon in Yarn, and the reasons for them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from npcgen.chance import Stream
from npcgen.model.npc import Npc, Reason, Yarn
from npcgen.model.rules import Rules
from npcgen.model.yarn_tables import Assumed
from npcgen.t13 import boons
from npcgen.yarn import characters

_WORD = re.compile("[a-z]+")


def usual_level(facet_boon: int, rules: Rules) -> int:
    return characters.level_within(boons.score(facet_boon), rules.yarn)


def yarn_of(facet_boons: Mapping[str, int], facet_boon: int, level: int | None, weapon: str, rules: Rules) -> Yarn:
    level = level or usual_level(facet_boon, rules)
    ranks = characters.ranks_from(characters.stat_leads(facet_boons, facet_boon, rules), level, rules.yarn)
    return Yarn(level, ranks, weapon, rules.yarn.assumed.weapons.get(weapon, 0))


def weapon_named(text: str, assumed: Assumed) -> str | None:
    return next((word for word in _WORD.findall(text.lower()) if word in assumed.weapons), None)


def deal_weapon(look: str, card: str, age: str, genre: str, rules: Rules, chance: Stream) -> str:
    """One that the look already shows, if there is one."""
    assumed = rules.yarn.assumed
    if not rules.ages[age].ladder.tasks:
        return assumed.unarmed
    # A look's `bow` is more often a ribbon, and its `bite` a scar.
    shown = weapon_named(look, assumed)
    if shown and assumed.weapons[shown] > 1:
        return shown
    arms = assumed.fighters_carry.get(genre) if card in assumed.fighters else None
    return chance.branch("weapon").choice(arms or assumed.others_carry)


def with_look(npc: Npc, look: str, rules: Rules) -> Npc:
    """The NPC with a new look, and a weapon that agrees with it."""
    weapon = deal_weapon(look, npc.card, npc.age, npc.genre, rules, Stream(npc.seed, "npc", npc.seat))
    yarn = npc.yarn and replace(npc.yarn, weapon=weapon, reach=rules.yarn.assumed.weapons.get(weapon, 0))
    return replace(npc, portrayal=replace(npc.portrayal, look=look), yarn=yarn)


def explain_yarn(npc: Npc, leads: Mapping[str, float], rules: Rules) -> Iterator[Reason]:
    """`leads` are what the ranks were worked out from."""
    yarn, table = npc.yarn, rules.yarn
    if yarn is None:
        return
    assumed, block = table.assumed, characters.stat_block(yarn, table)
    source = f"its grade, {npc.source.grade}" if npc.source else "the NPC's power, age and experience"
    yield Reason(
        "Level", str(yarn.level), "given" if "level" in npc.given else f"from {source}", assumed="how levels are set"
    )
    worked_out = characters.ranks_from(leads, yarn.level, table)
    for name, lead in leads.items():
        how = f"{assumed.average_rank} + {assumed.rank_a_boon} × {lead:g}, its lead over the average"
        how += f", + {assumed.rank_a_level} × (level − {assumed.ordinary_level})" * (lead >= 0)
        rank = yarn.ranks.get(name, assumed.average_rank)
        how = how if rank == worked_out[name] else f"set by hand; the rule gives {worked_out[name]}"
        yield Reason(name.title(), str(rank), how, assumed="the attributes, and this sum")
    for focus, attributes in table.foci.items():
        pair = "" if focus in table.stated.foci else "this focus's two attributes"
        yield Reason(
            f"{focus.title()} steps", str(block.steps[focus]), f"stated: {' + '.join(attributes)}", assumed=pair
        )
    yield Reason("Dice as an Adversary", ", ".join(block.adversary_dice), "stated: at least as many faces as its level")
    yield Reason("Ghost die", str(block.ghost_die), "stated: equal to its level")
    yield Reason(
        "Largest donation", str(block.largest_donation), "stated: a donated die shows no more than the Ally's level"
    )
    how = "stated: a zone costs a step for each pace across it"
    yield Reason(
        "Zones", str(next(iter(block.zones.values()))), how, assumed=f"the {assumed.travel_focus} focus is used"
    )
    yield Reason("Reach", str(yarn.reach or "ranged"), f"{yarn.weapon}, on the stated scale", assumed="the weapon")
