"""Words for a converted NPC. The look is made only of what its source says or its whole family shares."""

import re
from dataclasses import replace

from npcgen.chance import Stream
from npcgen.content.lines import LineDealer
from npcgen.convert.creature import ARMOUR, GEAR, Creature
from npcgen.convert.nature import Nature
from npcgen.generate.portrayal import Portraitist
from npcgen.generate.roles import read_role
from npcgen.model.conversion import Conversion, Family
from npcgen.model.npc import Hitch, Portrayal
from npcgen.model.rules import Rules
from npcgen.words import capital, stopped

AGE = "adult"

_NOT_GEAR = re.compile(r"natural|mage armou?r|unarmou?red|none|form|gear")


def portray(
    creature: Creature,
    nature: Nature,
    bearing: str,
    hitch: Hitch,
    lines: LineDealer,
    tables: Conversion,
    rules: Rules,
    chance: Stream,
) -> tuple[Portrayal, Hitch, dict[str, str]]:
    """The portrayal, the card's Hitch with its words, and the ids of the lines dealt."""
    if nature.family:
        portrayal, text = _of_family(nature.family, chance)
        # The family's Hitches are written for its own card.
        fits = hitch.facet == rules.cards[nature.family.card].npc.hitch or nature.mind != "speaks"
        hitch, ids = replace(hitch, text=text if fits else rules.facets[hitch.facet].hitch.text), {}
    else:
        lines.start_hand()
        artist = Portraitist(hitch.card or "", AGE, lines, rules, chance)
        artist.role(read_role(creature.occupation or creature.name, lines.pools, rules))
        quote, artist.role_key = artist.quote(), ""  # a trade's own secrets may contradict the block
        look = f"{bearing} {_gear(creature)}".strip()
        portrayal = Portrayal("", look, quote, artist.manner(), artist.want(), *artist.secret_and_hook())
        hitch, ids = artist.worded(hitch, first=True), artist.ids
    size = "" if creature.size.lower() == "medium" else tables.mapping.sizes.get(creature.size.lower(), "")
    look = creature.look or " ".join(filter(None, (size, portrayal.look)))
    manner = stopped(capital(creature.manner)) or portrayal.manner
    return replace(portrayal, role=_role(creature), look=look, manner=manner), hitch, ids


def _of_family(family: Family, chance: Stream) -> tuple[Portrayal, str]:
    def one(field: str, choices: tuple[str, ...]) -> str:
        return chance.branch(field).choice(choices) if choices else ""

    secret = chance.branch("secret").choice(family.secrets) if family.secrets else None
    portrayal = Portrayal(
        look=one("look", family.looks),
        quote=one("quote", family.quotes),
        manner=one("manner", family.manners),
        want=one("want", family.wants),
        secret=secret.text if secret else "",
        hook=secret.hook if secret else one("secret", family.hooks),
    )
    return portrayal, one("hitch", family.hitches)


def _role(creature: Creature) -> str:
    kind = creature.kind.replace(" (any race)", "").replace(" (any lineage)", "")
    what = " ".join(filter(None, (creature.size.lower().replace("medium", "", 1).removeprefix(" or small"), kind)))
    return ", ".join(filter(None, (re.sub(r" \d+\b", "", creature.occupation), what.strip().lower())))


def _gear(creature: Creature) -> str:
    worn = re.findall(r"\(([^()]*)\)", creature.details.get(ARMOUR, ""))
    items = re.split("[,;]", ",".join([creature.details.get(GEAR, ""), *worn[:1]]).lower())
    # Numbers and brackets are the rules' business, and the look goes to the players.
    seen = dict.fromkeys(item.partition("(")[0].strip() for item in items)
    plain = [item for item in seen if re.fullmatch(r"[a-z’' -]{3,30}", item) and not _NOT_GEAR.search(item)]
    return f"In plain sight: {', '.join(plain[:3])}." if plain else ""
