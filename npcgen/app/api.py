"""Rendering and exporting, for programs. docs/python.md describes the whole API."""

from collections.abc import Iterable
from pathlib import Path

from npcgen.app.dealing import StrPath, paths
from npcgen.app.exporting import Exporter
from npcgen.app.output import OutputOptions, checked_output
from npcgen.errors import OptionError
from npcgen.model.document import Document


def to_text(
    document: Document,
    format: str = "md",
    *,
    system: str = "t13",
    audience: str = "narrator",
    brief: bool = False,
    explain: bool = False,
    packs: Iterable[StrPath] = (),
) -> str:
    """The document in any format that is one piece of text."""
    options = OutputOptions(
        format=format, system=system, audience=audience, brief=brief, explain=explain, packs=paths(packs)
    )
    if format.lower() in ("pdf", "obsidian"):
        raise OptionError(f"{format} is not one piece of text. Use export() to write it.")
    return Exporter(checked_output(options)).render(document).decode()


def export(
    document: Document,
    path: StrPath,
    *,
    format: str | None = None,
    layout: str | None = None,
    paper: str | None = None,
    system: str = "t13",
    audience: str = "narrator",
    card_size: str | None = None,
    duplex: str | None = None,
    title: str | None = None,
    css: StrPath | None = None,
    engine: str = "auto",
    split: bool = False,
    brief: bool = False,
    explain: bool = False,
    force: bool = False,
    packs: Iterable[StrPath] = (),
) -> list[Path]:
    """Write the document, as `npcgen export` does, and return the files written."""
    options = OutputOptions(
        path=Path(path),
        format=format,
        layout=layout,
        paper=paper,
        system=system,
        audience=audience,
        card_size=card_size,
        duplex=duplex,
        title=title,
        css=Path(css) if css else None,
        engine=engine,
        split=split,
        brief=brief,
        explain=explain,
        force=force,
        packs=paths(packs),
    )
    return Exporter(checked_output(options)).write(document, Path(path))
