"""The experience tiers: how many Hitches, how many resolved, and the Scale that comes with them."""

from typing import get_args

from npcgen.model.t13_tables import CharacterType, Experience, ExperienceTable

TIERS: tuple[Experience, ...] = get_args(Experience)


def hitches_allowed(character: CharacterType, tier: Experience, table: ExperienceTable) -> range:
    """Resolved Hitches count. Extras ignore the tiers."""
    fewest, most = character.min, character.max
    seasoned = fewest + table.experienced_above_min
    if character.annex:
        return range(fewest, most + 1)
    match tier:
        case "fresh":
            return range(fewest, min(fewest + table.fresh_above_min, most) + 1)
        case "experienced":
            return range(seasoned, max(most // 2, seasoned) + 1)
        case "veteran":
            return range(max((most + 1) // 2, table.veteran_fewest, seasoned), most)
        case "maxed":
            return range(most, most + 1)


def hitches_dealt(character: CharacterType, tier: Experience, possible: range, table: ExperienceTable) -> range:
    """The counts to deal among when none is asked for: the usual ones, or the nearest possible."""
    if character.annex or tier == "fresh":
        return possible[:1]
    if tier == "experienced":
        usual = character.min + table.experienced_dealt_above_min
        return range(possible[0], min(usual, possible[-1]) + 1)[-1:] or possible[:1]
    near_max = range(max(character.max - table.veteran_dealt_below_max, possible[0]), possible.stop)
    return near_max or possible[-1:]


def hitches_resolved(character: CharacterType, tier: Experience, count: int, table: ExperienceTable) -> int:
    if character.annex:
        return 0
    return {
        "fresh": 0,
        "experienced": table.experienced_resolved,
        "veteran": max(table.veteran_resolved, count // 2),
        "maxed": (count + 1) // 2,
    }[tier]


def scale_steps(tier: Experience, count: int) -> int:
    """Steps of Scale at a power level that no Conflict sets."""
    return {"fresh": 0, "experienced": count // 2, "veteran": count - 1, "maxed": count}[tier]


def hitch_cap(party_hitches: int, table: ExperienceTable) -> int:
    return party_hitches + table.above_party
