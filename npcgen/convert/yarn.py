"""A converted creature's level, ranks and weapon in Yarn."""

import re
from collections.abc import Mapping
from math import ceil

from npcgen.convert.creature import Creature, Feature
from npcgen.generate.yarn import weapon_named
from npcgen.model.games import Game
from npcgen.model.npc import Yarn
from npcgen.model.rules import Rules
from npcgen.model.yarn_tables import YarnTable
from npcgen.yarn.characters import ranks_from

# Five feet is those games' word for "adjacent", and says nothing of the weapon.
_ADJACENT_FEET = 5


def attribute_leads(unscaled: Mapping[str, int], game: Game, rules: Rules) -> dict[str, float]:
    average = rules.boons.average
    return {
        name: max((unscaled[key] for key in game.yarn.get(name, ())), default=average) - average
        for name in rules.yarn.assumed.attributes
    }


def converted_yarn(creature: Creature, unscaled: Mapping[str, int], game: Game, level: int, rules: Rules) -> Yarn:
    table = rules.yarn
    attacks = [it for it in creature.features if it.damage or "weapon" in it.name.lower()]
    armed = [(it.name, _reach(it, table)) for it in sorted(attacks, key=lambda it: it.kind != "attack")]
    unarmed = (table.assumed.unarmed, table.assumed.weapons[table.assumed.unarmed])
    weapon, reach = next((it for it in armed if it[1]), armed[0] if armed else unarmed)
    return Yarn(level, ranks_from(attribute_leads(unscaled, game, rules), level, table), weapon.lower(), reach)


def _reach(attack: Feature, table: YarnTable) -> int:
    feet = re.search(r"reach (\d{1,3})", attack.text, re.IGNORECASE)
    if feet and int(feet[1]) > _ADJACENT_FEET:
        return ceil(int(feet[1]) / table.stated.pace_feet)
    name, weapons = attack.name.lower(), table.assumed.weapons
    known = (
        name if name in weapons else weapon_named(name, table.assumed) or weapon_named(name.rstrip("s"), table.assumed)
    )
    return (
        weapons[known] if known else 0 if attack.text.lower().startswith("ranged") else weapons[table.assumed.unarmed]
    )
