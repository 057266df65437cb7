"""Chunks of PDF bound into one, with bookmarks, page numbers and working links."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Array, Name, OutlineItem, Pdf

from npcgen.render.printout import ELSEWHERE, Printout


def page_count(file: Path) -> int:
    with pikepdf.open(file) as pdf:
        return len(pdf.pages)


def anchor_pages(files: Sequence[Path]) -> tuple[dict[str, int], int]:
    """The page of each anchor, counting from 0 through all the files, and how many pages there are."""
    found: dict[str, int] = {}
    before = 0
    for file in files:
        with pikepdf.open(file) as pdf:
            numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages, before)}
            found |= {anchor: numbers[target[0].objgen] for anchor, target in _destinations(pdf)}
            before += len(numbers)
    return found, before


def _destinations(pdf: Pdf) -> Iterator[tuple[str, Any]]:
    if "/Dests" in pdf.Root:  # a browser's way
        yield from ((name.lstrip("/"), target) for name, target in pdf.Root.Dests.items())
    elif "/Names" in pdf.Root and "/Dests" in pdf.Root.Names:
        yield from ((str(name), target) for name, target in pikepdf.NameTree(pdf.Root.Names.Dests).items())


def bind(printout: Printout, files: Sequence[Path], folios: Path | None = None) -> bytes:
    """`folios` has a page, blank but for its number, for each of the last pages."""
    pages, _ = anchor_pages(files)
    with ExitStack() as sources, pikepdf.new() as book:
        for file in files:
            chunk = sources.enter_context(pikepdf.open(file))
            for page in chunk.pages:
                _drop_self_links(page)
                book.pages.append(page)
        if folios:
            numbers = sources.enter_context(pikepdf.open(folios)).pages
            for page, number in zip(book.pages[-len(numbers) :], numbers, strict=False):
                page.add_overlay(number, pikepdf.Rectangle(page.mediabox))
        _mend_links(book, pages)
        with book.open_outline() as outline:
            marked = (anchor for anchor in printout.marks if anchor in pages)
            outline.root.extend(OutlineItem(printout.marks[anchor].title, pages[anchor]) for anchor in marked)
        book.docinfo.Title, book.docinfo.Creator = printout.title, "npcgen"
        book.Root.Lang = "en-GB"
        # Scaled to fit, cards would come out the wrong size.
        book.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=Name("/None"))
        bound = BytesIO()
        book.save(bound, min_version="1.7", deterministic_id=True)
    return bound.getvalue()


def _drop_self_links(page: pikepdf.Page) -> None:
    if "/Annots" in page:
        page.Annots = Array([link for link in page.Annots if "/Dest" not in link])


def _mend_links(book: Pdf, pages: Mapping[str, int]) -> None:
    for page in book.pages:
        for link in page.get("/Annots", ()):
            anchor = str(link.A.get("/URI", "")).removeprefix(ELSEWHERE) if "/A" in link else ""
            if anchor in pages:
                del link["/A"]
                link.Dest = Array([book.pages[pages[anchor]].obj, Name.Fit])
