"""What the rule tables must say about each other."""

from collections.abc import Iterator

from npcgen.cards.deck import CARDS
from npcgen.dice import parse_dice
from npcgen.errors import OptionError
from npcgen.inputs.faults import Fault, unknown
from npcgen.model.conversion import Conversion
from npcgen.model.rules import Rules


def table_faults(rules: Rules) -> Iterator[Fault]:
    yield from _deck_faults(rules)
    yield from _character_faults(rules)
    yield from _yarn_faults(rules)
    for level in ("level_with", "level_without"):
        yield from unknown(("conflict", level), "power level", getattr(rules.conflict, level), rules.power_levels)
    for place, dice in enumerate(rules.boons.dice_by_score):
        yield from _dice_faults(("boons", "dice_by_score", place), dice)
    for facet in (facet for hexagram in rules.i_ching.hexagrams for facet in hexagram):
        yield from unknown(("i_ching", "hexagrams"), "Facet", facet, rules.facets)
    yield from unknown(("people", "default_genre"), "genre", rules.people.default_genre, rules.genres)


def _deck_faults(rules: Rules) -> Iterator[Fault]:
    for missing in sorted(set(CARDS) - rules.cards.keys()):
        yield Fault(("cards", missing), f"the deck needs the card {missing}. Change a card; do not remove it.")
    for name, card in rules.cards.items():
        yield from unknown(("cards", name), "card", name, CARDS)
        for facet in card.facets:
            yield from unknown(("cards", name, "facets"), "Facet", facet, [*rules.facets, "All"])
        for slot in ("persona", "core", "hitch"):
            yield from unknown(("cards", name, "npc", slot), "Facet", getattr(card.npc, slot), rules.facets)
    for name, entry in rules.facets.items():
        yield from unknown(("facets", name, "anti"), "Facet", entry.anti, rules.facets)


def _character_faults(rules: Rules) -> Iterator[Fault]:
    for name, age in rules.ages.items():
        yield from _dice_faults(("ages", name, "die"), age.die)
        yield from unknown(("ages", name, "ladder", "top"), "circumstance", age.ladder.top, rules.circumstances)
    hitch_facets = len({card.npc.hitch for card in rules.cards.values()})
    for name, character in rules.types.items():
        if not 1 <= character.min <= character.max <= hitch_facets:
            yield Fault(("types", name), f"min and max must be in order, from 1 to {hitch_facets}.")
    yield from unknown(("stats", "default"), "grouping", rules.stats.default, rules.stats.groupings)
    for name, stats in rules.stats.groupings.items():
        yield from _sharing_faults(("stats", "groupings", name), "".join(stats.values()), rules)


def _yarn_faults(rules: Rules) -> Iterator[Fault]:
    assumed, path = rules.yarn.assumed, ("yarn", "assumed")
    for name, stat in assumed.attributes.items():
        yield from unknown((*path, "attributes", name), "Stat", stat, rules.stats.groupings.get("six", ()))
    for focus, pair in rules.yarn.foci.items():
        for attribute in pair:
            yield from unknown((*path, "foci", focus), "attribute", attribute, assumed.attributes)
    for name, action in assumed.actions.items():
        for focus in action.foci:
            yield from unknown((*path, "actions", name), "focus", focus, rules.yarn.foci)
    yield from unknown((*path, "travel_focus"), "focus", assumed.travel_focus, rules.yarn.foci)
    yield from unknown((*path, "unarmed"), "weapon", assumed.unarmed, assumed.weapons)


def conversion_faults(conversion: Conversion, rules: Rules) -> Iterator[Fault]:
    for name, game in conversion.games.items():
        letters = "".join(attribute.facets for attribute in game.attributes.values())
        yield from _sharing_faults(("games", name, "attributes"), letters, rules)
        for key in (*filter(None, [game.mind]), *(key for keys in game.yarn.values() for key in keys)):
            yield from unknown(("games", name), "attribute", key, game.attributes)
        for span in filter(None, (game.range, *(attribute.range for attribute in game.attributes.values()))):
            if not span[0] < span[1] < span[2]:
                yield Fault(("games", name, "range"), "a range is the lowest, average and highest scores, in order.")
    for name, theme in conversion.ability_themes.items():
        for facet in (theme.root, theme.channel, *theme.umbrals, *theme.nimbeds):
            yield from unknown(("ability_themes", name), "Facet", facet, rules.facets)
    for name, family in conversion.families.items():
        yield from unknown(("families", name, "card"), "card", family.card, rules.cards)
    for card in conversion.mapping.cards:
        yield from unknown(("mapping", "cards", card), "card", card, rules.cards)
    for facet in conversion.mapping.weaknesses:
        yield from unknown(("mapping", "weaknesses", facet), "Facet", facet, rules.facets)


def _sharing_faults(path: tuple[str, ...], letters: str, rules: Rules) -> Iterator[Fault]:
    every_letter = "".join(sorted(facet.letter for facet in rules.facets.values()))
    if "".join(sorted(letters)) != every_letter:
        yield Fault(path, f"the Stats must share out these Facet letters, each once: {every_letter}.")


def _dice_faults(path: tuple[str | int, ...], dice: str) -> Iterator[Fault]:
    try:
        parse_dice(dice)
    except OptionError as error:
        yield Fault(path, str(error))
