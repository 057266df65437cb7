"""One NPC or plot, on the table or in the campaign, with everything that can be done to it."""

from typing import Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from npcgen.app import lookups
from npcgen.app.campaign.campaign import Campaign
from npcgen.app.campaign.viewing import Viewed, view_entry
from npcgen.app.dealing import seed_or_new
from npcgen.errors import NpcgenError
from npcgen.model.npc import Npc
from npcgen.render.diagram import plot_diagram
from npcgen.render.templates import Templates
from npcgen.render.views.document import view_of
from npcgen.store.campaign.journal import ChangedOnDisk
from npcgen.store.setting_keys import value_at
from npcgen.web.sheet_tools import SheetTools, Typing
from npcgen.web.site import given, go, site, url

CONFLICT = 409

_DIAGRAM_POINTS = 400
_STANDING = ("age", "experience", "type", "power")

pages = Blueprint("entries", __name__)


@pages.route("/<any(table, campaign):shelf>/<path:key>", methods=["GET", "POST"])
def entry(shelf: str, key: str) -> ResponseReturnValue:
    form, campaign = request.form, site().shelf(shelf)
    if request.method != "POST" or "cancel" in form:
        return _sheet(shelf, key)
    if "type_over" in form or "roll" in form:
        return _sheet(shelf, key, opened=form.get("type_over"), rolled=form.get("roll"))
    typing = Typing(form["save"], form.get("text", "")) if "save" in form else None
    try:
        return _change(shelf, key, campaign.expecting(key, form.get("version", "")), typing)
    except ChangedOnDisk:
        said = "This file was changed outside this page, and the sheet now shows that version."
        said += " Your text is still here: save again to use it, and Undo will bring the other back." if typing else ""
        return _sheet(
            shelf, key, typing=typing and typing._replace(error=said), problem="" if typing else said, status=CONFLICT
        )
    except NpcgenError as error:
        return _sheet(
            shelf,
            key,
            typing=typing and typing._replace(error=str(error)),
            problem="" if typing else str(error),
            status=422,
        )


def _change(shelf: str, key: str, campaign: Campaign, typing: Typing | None) -> ResponseReturnValue:
    form = request.form
    if "keep" in form:
        kept = site().tabletop.keep(key)
        return go("campaign", (kept.plots or kept.npcs)[0].id, said="Kept in the campaign.", system=given("system"))
    if "remove" in form:
        name, referring = campaign.remove(key)
        return go(shelf, said=f"Removed {name}." + "".join(f" {it.name} still refers to them." for it in referring))
    if "undo" in form:
        said = f"Took back: {campaign.undo()}."
        is_there = any(it.id == key for it in site().shelf(shelf).search())
        return _sheet(shelf, key, said=said) if is_there else go(shelf, said=said)
    if typing:
        campaign.edit(key, {typing.field: typing.text if typing.field == "notes" else " ".join(typing.text.split())})
    elif "reroll" in form:
        campaign.reroll(key, *filter(None, [form["reroll"]]))
    elif "promote" in form:
        campaign.promote(key)
    elif "restate" in form:
        campaign.edit(key, {name: form[name] for name in _STANDING if form.get(name) != form.get(f"was_{name}")})
    else:
        campaign.edit(key, {}, lock=form.getlist("lock"), unlock=form.getlist("unlock"))
    return _sheet(shelf, key)


def _sheet(
    shelf: str,
    key: str,
    *,
    opened: str | None = None,
    rolled: str | None = None,
    typing: Typing | None = None,
    problem: str = "",
    said: str = "",
    status: int = 200,
) -> ResponseReturnValue:
    library, system = site().library, site().output(system=given("system")).style.system
    viewed = view_entry(site().shelf(shelf), key, system)
    if viewed is None:
        gone = "That is not here any more, or its file cannot be read."
        abort(404, gone + (f" Your text was: {typing.text}" if typing else ""))
    typing = Typing(opened, value_at(viewed.entry, opened)) if opened else typing
    macros = Templates(library.rules, site().tabletop.packs).macros("web/tools.html", url=url, system=given("system"))
    tools = SheetTools(macros, shelf, viewed.reasons, viewed.rerollable, viewed.locked, typing)
    view = view_of(viewed.document, library.rules, system)
    context: dict[str, Any] = {
        "shelf": shelf,
        "viewed": viewed,
        "system": system,
        "tools": tools,
        "problem": problem,
    }
    context |= {"notice": said or request.args.get("said", ""), "typing": typing, "roll": _roll(viewed, rolled)}
    if isinstance(viewed.entry, Npc):
        return site().page("npc", status, npc=view.npcs[0], **context)
    return site().page(
        "plot", status, plot=view.plots[0], diagram=plot_diagram(view.plots[0], _DIAGRAM_POINTS), **context
    )


def _roll(viewed: Viewed, field: str | None) -> lookups.Report | None:
    if field is None:
        return None
    name, boon, draw, play = (value_at(viewed.entry, f"{field}.{key}") for key in ("name", "boon", "draw", "play"))
    return lookups.roll(boon, seed_or_new(None), site().library.rules) | {"name": name, "draw": draw, "play": play}
