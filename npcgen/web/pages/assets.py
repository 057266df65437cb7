"""The stylesheet, script, fonts and icon, all from this machine."""

from flask import Blueprint, Response, abort, send_file

from npcgen.render.fonts import FONTS
from npcgen.web.site import site

_TYPES = {"page.css": "text/css", "page.js": "text/javascript", "icon.svg": "image/svg+xml"}
_A_DAY = 24 * 60 * 60

pages = Blueprint("assets", __name__)


@pages.get("/assets/<name>")
def asset(name: str) -> Response:
    if name in _TYPES:
        return Response(site().render(f"web/{name}", fonts=FONTS), mimetype=_TYPES[name])
    font = next((font for face, font in FONTS.items() if f"{face}.ttf" == name), None) or abort(404)
    return send_file(font.path, "font/ttf", max_age=_A_DAY)
