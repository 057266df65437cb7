"""Dealing NPCs and plots, and the table that they land on."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from npcgen.app.dealing import seed_or_new
from npcgen.cards.deck import CARDS
from npcgen.errors import NpcgenError, within
from npcgen.generate.options import NpcOptions
from npcgen.generate.plot.options import PlotOptions
from npcgen.render.views.document import view_of
from npcgen.web.site import beside_its_field, given, go, number, site

MOST_ON_THE_TABLE = 200

pages = Blueprint("dealing", __name__)


@pages.route("/", methods=["GET", "POST"])
def npcs() -> ResponseReturnValue:
    if request.method != "POST":
        return site().page("deal", cards=CARDS)
    try:
        cards = (*request.form.getlist("picked"), *filter(None, [given("cards")]))
        count = within("-n", number("count") or 0, 1, MOST_ON_THE_TABLE) if given("count") else None
        options = NpcOptions(
            count=None if cards and count == 1 else count,
            cards=cards,
            **{key: given(key) for key in ("role", "name", "pronouns", "power", "age", "experience", "type", "stats")},  # type: ignore[arg-type]
            **{key: number(key) for key in ("conflict", "party_hitches", "level")},  # type: ignore[arg-type]
        )
        site().tabletop.deal_npcs(options, seed_or_new(given("seed")), given("genre"), request.form.getlist("avoid"))
    except NpcgenError as error:
        return site().page("deal", errors=beside_its_field(error), cards=CARDS)
    return go("table")


@pages.route("/plot", methods=["GET", "POST"])
def plot() -> ResponseReturnValue:
    if request.method != "POST":
        return site().page("deal-plot")
    rank, _, length = (given("rank") or "story").partition(" ")
    options = PlotOptions(rank, length or None, given("spread"), tuple(filter(None, [given("cards")])))
    try:
        dealt = site().tabletop.deal_plot(
            options, seed_or_new(given("seed")), given("genre"), request.form.getlist("avoid")
        )
    except NpcgenError as error:
        return site().page("deal-plot", errors=beside_its_field(error))
    return go("table", dealt.plots[0].id)


@pages.get("/table")
def table() -> ResponseReturnValue:
    tabletop = site().tabletop
    document = tabletop.table.get()
    if len(document.npcs) == 1 and not document.plots:
        return go("table", document.npcs[0].id, said=given("said"))
    view = view_of(document, site().library.rules, "t13")
    return site().page("table", document=view, last_change=tabletop.table.last_change())


@pages.post("/table")
def keep_or_undo() -> ResponseReturnValue:
    tabletop = site().tabletop
    if "undo" in request.form:
        return go("table", said=f"Took back: {tabletop.table.undo()}.")
    tabletop.keep()
    return go("campaign", said="Kept in the campaign.")
