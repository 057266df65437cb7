"""The campaign: searching it, and previewing and printing what is ticked."""

import secrets
from collections import deque
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, abort, current_app, request, send_file
from flask.typing import ResponseReturnValue

from npcgen.app.exporting import Exporter
from npcgen.app.output import Output
from npcgen.errors import NpcgenError, OptionError
from npcgen.model.document import Document
from npcgen.render.printout import POLICY
from npcgen.web.print_jobs import Job, PrintJobs
from npcgen.web.site import beside_its_field, given, go, site

pages = Blueprint("printing", __name__)


@pages.route("/campaign", methods=["GET", "POST"])
def campaign() -> ResponseReturnValue:
    form = request.form
    try:
        if "undo" in form:
            return go("campaign", said=f"Took back: {site().tabletop.campaign.undo()}.")
        if "pdf" in form:
            document, output = _chosen("pdf")
            name = f"{output.style.layout}{'-for-players' * output.for_players}.pdf"
            return go("printing", _jobs().start(document, output, name))
        if "preview" in form:
            document, output = _chosen("html")
            return _listing(preview=_previews().keep(Exporter(output).render(document)))
    except NpcgenError as error:
        return _listing(errors=beside_its_field(error, "ticked"))
    return _listing()


def _listing(errors: dict[str, str] | None = None, preview: str | None = None) -> Response:
    campaign, form = site().tabletop.campaign, request.form
    found, everything = campaign.search(given("q") or ""), campaign.search()
    ticked = set(form.getlist("ticked"))
    ticked = ticked | {it.id for it in found} if "all" in form else set() if "none" in form else ticked
    # Whoever is ticked stays in view through a new search.
    shown = found + [it for it in everything if it.id in ticked and it not in found]
    context: dict[str, Any] = {
        "found": shown,
        "total": len(everything),
        "ticked": ticked,
        "faults": campaign.faults,
        "preview": preview,
    }
    return site().page(
        "campaign", errors=errors, style=site().output().style, last_change=campaign.last_change(), **context
    )


def _chosen(format: str) -> tuple[Document, Output]:
    output = site().output(
        format=format, **{key: given(key) for key in ("layout", "paper", "audience", "system", "duplex", "card_size")}
    )
    ticked = request.form.getlist("ticked")
    if not ticked and output.style.layout != "deck":
        raise OptionError("Tick at least one to print.")
    return site().tabletop.campaign.get(*ticked) if ticked else Document(), output


@pages.get("/preview/<key>")
def preview(key: str) -> Response:
    html = _previews().get(key) or abort(404, "That preview has expired. Ask for it again.")
    policy = f"{POLICY}; sandbox; frame-ancestors 'self'"
    return Response(html, mimetype="text/html", headers={"Content-Security-Policy": policy})


@pages.get("/printing/<key>")
def progress(key: str) -> Response:
    return site().page("printing", job=_job(key), key=key)


@pages.get("/printing/<key>/pdf")
def download(key: str) -> Response:
    job = _job(key)
    return send_file(BytesIO(job.pdf or abort(404)), "application/pdf", as_attachment=True, download_name=job.file_name)


def _job(key: str) -> Job:
    return _jobs().get(key) or abort(404, "That PDF has expired. Print it again.")


def _jobs() -> PrintJobs:
    jobs: PrintJobs = current_app.extensions["print_jobs"]
    return jobs


class Previews:
    """The last few, each under a key that cannot be guessed."""

    def __init__(self) -> None:
        self._pages: deque[tuple[str, bytes]] = deque(maxlen=3)

    def keep(self, html: bytes) -> str:
        key = secrets.token_hex(8)
        self._pages.append((key, html))
        return key

    def get(self, key: str) -> bytes | None:
        return dict(self._pages).get(key)


def _previews() -> Previews:
    previews: Previews = current_app.extensions.setdefault("previews", Previews())
    return previews
