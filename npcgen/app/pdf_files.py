"""Saves PDFs, or the HTML in their place where nothing can print it."""

from collections.abc import Mapping
from pathlib import Path

from npcgen.errors import NpcgenError
from npcgen.render.pdf.engines import EngineMissing, install_command
from npcgen.render.pdf.printer import Progress, print_pdfs
from npcgen.render.printout import Printout
from npcgen.store.atomic import save_files


def save_pdfs(printouts: Mapping[Path, Printout], engine: str, progress: Progress) -> list[Path]:
    try:
        pdfs = print_pdfs(list(printouts.values()), engine, progress)
    except EngineMissing as error:
        pages = {file.with_suffix(".html"): printout.whole_html().encode() for file, printout in printouts.items()}
        first, *others = save_files(pages, replace=True)
        raise NpcgenError(
            f"{error} Wrote {first}{' and the rest' if others else ''} to print from a browser.\n"
            f"For PDFs, run: {install_command(engine)}"
        ) from error
    return save_files(dict(zip(printouts, pdfs, strict=True)), replace=True)
