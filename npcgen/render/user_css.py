"""A narrator's own stylesheet, made safe to put in a page."""

import mimetypes
import re
from base64 import b64encode
from pathlib import Path

from npcgen.inputs.text import read_bytes, read_text

_URL = re.compile(r"""url\(\s*(["']?)(?!data:)([^"')]*)\1\s*\)""", re.IGNORECASE)
_IMPORT = re.compile(r"@import[^;]*;?", re.IGNORECASE)
_EMBEDDED = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".ttf", ".otf", ".woff", ".woff2")


def load_css(path: Path) -> tuple[str, list[str]]:
    """The CSS with the pictures and fonts of its own folder embedded, and whatever else it asked for."""
    folder = path.resolve().parent
    text = read_text(path)
    refused = _IMPORT.findall(text)

    def embedded(found: re.Match[str]) -> str:
        file = (folder / found[2].replace("\0", "")[:255]).resolve()
        if file.is_relative_to(folder) and file.suffix.lower() in _EMBEDDED and file.is_file():
            kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
            return f'url("data:{kind};base64,{b64encode(read_bytes(file)).decode()}")'
        refused.append(found[2])
        return "none"

    return _URL.sub(embedded, _IMPORT.sub("", text)).replace("</", r"<\/"), refused
