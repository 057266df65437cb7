"""A pasted or dropped stat block, beside what it becomes."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from npcgen.app.converting import ConvertOptions, Upload
from npcgen.app.dealing import seed_or_new
from npcgen.errors import NpcgenError
from npcgen.inputs.text import decode, read_stream
from npcgen.render.views.document import view_of
from npcgen.web.site import beside_its_field, given, site
from npcgen.words import one_line

_SHEETS_SHOWN = 12
_LARGEST_SOURCE_SHOWN = 2**20

pages = Blueprint("converting", __name__)


@pages.route("/convert", methods=["GET", "POST"])
def convert() -> ResponseReturnValue:
    source = request.form.get("source", "")
    system = site().output(system=given("system")).style.system
    if request.method != "POST":
        return site().page("convert", source=source, npcs=(), more=0, system=system)
    try:
        upload = _upload(source)
        is_text = len(upload.data) <= _LARGEST_SOURCE_SHOWN and not upload.data.startswith((b"PK", b"%PDF", b"\x89"))
        source = decode(upload.data) if is_text else source
        document, faults, _ = site().tabletop.convert(upload, ConvertOptions(seed_or_new(None), given("game")))
    except NpcgenError as error:
        return site().page(
            "convert", errors=beside_its_field(error, "source"), source=source, npcs=(), more=0, system=system
        )
    npcs = view_of(document, site().library.rules, system).npcs
    errors = {"source": "\n".join(faults).replace("--from", "the game below: ")} if faults else {}
    return site().page(
        "convert",
        errors=errors,
        source=source,
        npcs=npcs[:_SHEETS_SHOWN],
        more=len(npcs[_SHEETS_SHOWN:]),
        system=system,
    )


def _upload(pasted: str) -> Upload:
    file = request.files.get("file")
    if file and file.filename:
        name = one_line(file.filename.replace("\\", "/").rpartition("/")[2])
        return Upload(name, read_stream(file.stream, name))
    return Upload("your paste", pasted.encode(errors="replace"))
