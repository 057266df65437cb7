"""Files that are not text, and what to do with each sort."""

import re

from npcgen.errors import NpcgenError
from npcgen.inputs.text import encoding_of

_COPY = "Copy the stat blocks from it into a text file, and convert that."
_SIGNATURES = (
    (rb"\s*%PDF-", "a PDF", _COPY),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\x00|MM\x00\*", "an image", "Type its stat block as text."),
    (rb"\{\\rtf", "a Rich Text document", "Save it as plain text, and convert that."),
    (rb"\xd0\xcf\x11\xe0", "an old or locked Office file", "Save it as xlsx, CSV or plain text, with no password."),
    (rb"PK\x03\x04.{26}mimetype.{0,60}opendocument\.spreadsheet", "an OpenDocument sheet", "Save it as xlsx or CSV."),
    (rb"PK\x03\x04.*?(?:word/document\.xml|opendocument\.text)", "a word processor's document", _COPY),
    (rb"PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ", "an archive", "Unpack it, and convert the files inside."),
)
_SAMPLE = 4096
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\ufffd]")


def refuse_binary(data: bytes, name: str) -> None:
    for signature, sort, advice in _SIGNATURES:
        if re.match(signature, data, re.S):
            raise NpcgenError(f"{name} is {sort}, which cannot be read. {advice}")
    sample = data[:_SAMPLE].rstrip(b"\0")
    if len(_CONTROLS.findall(sample.decode(encoding_of(sample), errors="replace"))) > 4 + len(sample) / 25:
        raise NpcgenError(f"{name} is not text. Export its creatures as JSON, CSV or plain text.")
