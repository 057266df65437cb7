"""What every page needs: the campaign, the templates, and forms in plain words."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from flask import Response, current_app, g, redirect, request
from werkzeug import Response as AnyResponse

from npcgen.app.campaign.campaign import Campaign
from npcgen.app.output import Output, OutputOptions, checked_output, with_settings
from npcgen.app.tabletop import Tabletop
from npcgen.content.library import Library, load_library
from npcgen.errors import NpcgenError, OptionError
from npcgen.render.printout import Page
from npcgen.render.templates import Templates
from npcgen.render.tools import Tools
from npcgen.words import capital

PAGE = Page(210, 297, 13)  # the sheet's shape, for the stylesheets that it shares with paper
UNPROCESSABLE = 422

# The field of a form that each option's errors belong beside.
_FIELD_OF_FLAG = {"n": "count", "card": "cards", "from": "game", "for": "audience"}


class Site:
    def __init__(self, tabletop: Tabletop) -> None:
        self.tabletop = tabletop

    @property
    def library(self) -> Library:
        if "library" not in g:  # once a request
            g.library = load_library(self.tabletop.packs)
        library: Library = g.library
        return library

    def shelf(self, name: str) -> Campaign:
        return self.tabletop.table if name == "table" else self.tabletop.campaign

    def output(self, **chosen: Any) -> Output:
        """The options of printing, with the campaign's settings behind them."""
        options = OutputOptions(**chosen, packs=self.tabletop.packs)
        return checked_output(with_settings(options, self.tabletop.campaign.folder))

    def render(self, template: str, /, **context: object) -> str:
        library = self.library
        usual = {"page": PAGE, "tools": Tools(), "mark": lambda title, note="": title, "url": url, "library": library}
        return Templates(library.rules, self.tabletop.packs).render(template, **usual | context)

    def page(
        self, name: str, /, status: int = 200, errors: Mapping[str, str] | None = None, **context: object
    ) -> Response:
        """A form's values come back as they were sent, so that an error loses no input."""
        context = {"form": request.values, "errors": errors or {}, "notice": request.args.get("said", ""), **context}
        html = self.render(
            f"web/{name}.html", here=name, campaign_name=self.tabletop.campaign.folder.resolve().name, **context
        )
        return Response(html, UNPROCESSABLE if errors and status == 200 else status, mimetype="text/html")


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def url(*steps: str, **query: str | None) -> str:
    asked = "&".join(f"{key}={quote(value, safe='')}" for key, value in query.items() if value)
    return "/" + "/".join(quote(step, safe="") for step in steps) + (f"?{asked}" if asked else "")


def go(*steps: str, **query: str | None) -> AnyResponse:
    return redirect(url(*steps, **query), 303)


def given(field: str) -> str | None:
    return request.values.get(field, "").strip() or None


def number(field: str) -> int | None:
    typed = given(field)
    if typed is not None and not re.fullmatch(r"[-+]?[0-9]{1,9}", typed):
        raise OptionError(f"--{field.replace('_', '-')} needs a whole number, not '{typed}'.")
    return None if typed is None else int(typed)


def beside_its_field(error: NpcgenError, otherwise: str = "form") -> dict[str, str]:
    """An error by the field that it is about, and without the command line's dashes."""
    message = str(error)
    flag = re.search(r"(?<![\w'])--?([a-z][a-z-]*)", message)
    about_cards = re.search(r"no card|a deck holds", message)
    field = "cards" if about_cards else _FIELD_OF_FLAG.get(flag[1], flag[1].replace("-", "_")) if flag else otherwise
    plain = re.sub(r"(?<![\w'])--([a-z][a-z-]*)", lambda found: found[1].replace("-", " "), message)
    return {field if field in request.values else otherwise: capital(re.sub(r"(?<!\S)-n\b", "the number", plain))}
