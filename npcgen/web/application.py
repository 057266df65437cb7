"""The Flask application."""

from collections.abc import Sequence
from pathlib import Path

from flask import Flask, Response
from markupsafe import escape
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from npcgen.app.tabletop import Tabletop
from npcgen.errors import NpcgenError
from npcgen.inputs.text import LARGEST_INPUT
from npcgen.web import guards
from npcgen.web.pages import assets, converting, dealing, entries, printing, yarn
from npcgen.web.print_jobs import PrintJobs
from npcgen.web.site import UNPROCESSABLE, Site

LARGEST_REQUEST = LARGEST_INPUT + 2**20  # a file at the limit, and the rest of its form

_MOST_FIELDS = 200_000  # every NPC of a large campaign may be ticked


def create_app(folder: Path, packs: Sequence[Path] = ()) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(
        MAX_CONTENT_LENGTH=LARGEST_REQUEST, MAX_FORM_MEMORY_SIZE=LARGEST_REQUEST, MAX_FORM_PARTS=_MOST_FIELDS
    )
    app.extensions |= {"site": Site(Tabletop(folder, packs)), "print_jobs": PrintJobs()}
    app.before_request(guards.refuse_strangers)
    app.after_request(guards.add_policy)
    for module in (assets, converting, dealing, entries, printing, yarn):
        app.register_blueprint(module.pages)
    app.register_error_handler(NpcgenError, lambda error: _problem(str(error), UNPROCESSABLE))
    app.register_error_handler(HTTPException, _refusal)
    return app


def _refusal(error: HTTPException) -> Response:
    too_large = f"That is over {LARGEST_INPUT // 2**20} MB. Split it into smaller files."
    return _problem(
        too_large if isinstance(error, RequestEntityTooLarge) else error.description or "", error.code or 500
    )


def _problem(message: str, status: int) -> Response:
    """Made without the templates or the campaign, since the fault may be in either, or the visitor a stranger."""
    head = '<meta name="viewport" content="width=device-width"><title>npcgen</title>'
    head += '<link rel="stylesheet" href="/assets/page.css">'
    body = f'<main><p class="error" role="alert">{escape(message)}</p><p><a href="/">Back to dealing</a></p></main>'
    return Response(f'<!DOCTYPE html><html lang="en-GB">{head}{body}</html>', status, mimetype="text/html")
