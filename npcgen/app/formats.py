"""The formats that results can take, and the checked choice of one."""

import locale
import os
import re
from collections.abc import Collection
from pathlib import Path

from npcgen.errors import OptionError, choose

EXTENSIONS = {
    "text": ".txt",
    "md": ".md",
    "json": ".json",
    "yaml": ".yaml",
    "html": ".html",
    "pdf": ".pdf",
    "csv": ".csv",
    "foundry": ".json",
    "obsidian": ".md",
}
REPORT_FORMATS = ("text", "md", "json", "yaml")
# Nobody edits these by hand, so they are replaced without --force.
PRINTED_FORMATS = ("html", "pdf")

_OTHER_NAMES = {"markdown": "md", "yml": "yaml", "txt": "text", "htm": "html"}
_LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split()


def format_for(typed: str | None, path: Path | None, known: Collection[str], default: str) -> str:
    """The format named, or else the one that the path's extension implies."""
    ending = path.suffix.lower().removeprefix(".") if path else ""
    implied = _OTHER_NAMES.get(ending, ending)
    if typed is None:
        if path and implied not in known:
            endings = ", ".join(dict.fromkeys(EXTENSIONS[name] for name in known))
            raise OptionError(f"Cannot tell the format from the name {path}. End it in one of {endings}, or add -f.")
        return implied or default
    name = choose("--format", _OTHER_NAMES.get(typed.lower(), typed), known)
    if implied in EXTENSIONS and implied != "text" and EXTENSIONS[implied] != EXTENSIONS[name]:
        raise OptionError(f"-f {name} does not match the name {path}. End it in {EXTENSIONS[name]}, or drop -f.")
    return name


def local_paper() -> str:
    """Letter where the locale's country uses it, and A4 elsewhere."""
    names = filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG")))
    name = next(names, None) or locale.setlocale(locale.LC_CTYPE)
    country = re.search(r"[_-]([A-Z]{2})\b", name)
    on_letter = country[1] in _LETTER_COUNTRIES if country else re.search("United States|Canada|Mexico", name)
    return "letter" if on_letter else "a4"


def as_format(markdown: str, name: str, *, styled: bool) -> bytes:
    """Markdown as it is for `md`, or laid out for `text`."""
    if name == "text":
        from npcgen.render.terminal import as_text

        return as_text(markdown, styled=styled).encode()
    return markdown.encode()
