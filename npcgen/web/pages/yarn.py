"""A Yarn roll, worked out from the dice on the table."""

import re

from flask import Blueprint, Response

from npcgen.app.yarn_dice import RollOptions, parse_rolled, unified_roll
from npcgen.errors import NpcgenError
from npcgen.web.site import beside_its_field, given, number, site

pages = Blueprint("yarn", __name__)


@pages.get("/yarn")
def roll() -> Response:
    table, dice, errors = site().library.rules.yarn, [], {}
    for faces in table.stated.dice:
        typed = [f"d{faces}:{value}" for value in re.split(r"[\s,]+", given(f"d{faces}") or "") if value]
        try:
            parse_rolled(",".join(typed), table)
        except NpcgenError:
            errors[f"d{faces}"] = f"Give numbers from 1 to {faces}, with spaces between."
        dice += typed
    if errors or not dice:
        return site().page("yarn", errors=errors, report=None)
    keep, donate, deny = [*(given("choice") or "").split("|"), "", ""][:3]
    try:
        options = RollOptions(
            ",".join(dice), level=number("level"), ally=number("ally"), fortune=number("fortune") or 0
        )
        report = unified_roll(options._replace(keep=keep, donate=donate, deny=deny), "", table)
    except NpcgenError as error:
        return site().page("yarn", errors=beside_its_field(error), report=None)
    return site().page("yarn", report=report, denied=deny)
