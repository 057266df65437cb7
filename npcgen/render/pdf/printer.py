"""Printouts in, PDFs out."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from npcgen.render.pdf.engines import Browser, Engine, EngineMissing, WeasyPrint, find_browser
from npcgen.render.pdf.processes import print_files, share_of
from npcgen.render.printout import Part, Printout

Progress = Callable[[int, int], None]  # pages done, of how many

_USUAL_FRONT_PAGES = 2


def print_pdfs(printouts: Sequence[Printout], engine: str, progress: Progress) -> list[bytes]:
    """`engine` is `weasyprint`, `browser`, or `auto` for the first of those that works."""
    missing = ""
    if engine != "browser":
        try:
            return _print(printouts, WeasyPrint(), progress)
        except EngineMissing as error:
            if engine == "weasyprint":
                raise
            missing = f"{error} "
    browser = find_browser()
    if browser is None:
        raise EngineMissing(f"{missing}No Chrome, Edge or Chromium was found.")
    return _print(printouts, Browser(browser), progress)


def _print(printouts: Sequence[Printout], engine: Engine, progress: Progress) -> list[bytes]:
    with TemporaryDirectory(prefix="npcgen-", ignore_cleanup_errors=True) as folder:
        return _Job(engine, Path(folder).resolve(), progress).run(printouts)


class _Job:
    def __init__(self, engine: Engine, folder: Path, progress: Progress) -> None:
        self._engine, self._progress = engine, progress
        self._names = (folder / f"{number}.html" for number in count())
        self._queued: dict[Path, int] = {}
        self._done = self._total = 0

    def run(self, printouts: Sequence[Printout]) -> list[bytes]:
        self._total = sum(part.pages for printout in printouts for part in printout.parts)
        self._advance(0)
        share = share_of(self._total)
        bodies = [[self._queue(it, chunk) for chunk in _chunks(it.parts, share)] for it in printouts]
        self._print_queued()
        return [self._bound(printout, body) for printout, body in zip(printouts, bodies, strict=True)]

    def _bound(self, printout: Printout, body: list[Path]) -> bytes:
        from npcgen.render.pdf import binding

        if printout.front is None:
            return binding.bind(printout, body)
        anchors, body_pages = binding.anchor_pages(body)
        # The contents give page numbers that depend on how long the contents are.
        front_pages = _USUAL_FRONT_PAGES
        for _ in range(3):
            first = front_pages + 1
            contents = printout.front({anchor: first + page for anchor, page in anchors.items()})
            numbers = printout.render("html/folios.html", numbers=range(first, first + body_pages))
            front, folios = (
                self._queue(printout, [Part(contents, 0)]),
                self._queue(printout, [Part(numbers, 0)]),
            )
            self._print_queued()
            guessed, front_pages = front_pages, binding.page_count(front)
            if guessed == front_pages:
                break
        return binding.bind(printout, [front, *body], folios)

    def _queue(self, printout: Printout, parts: list[Part]) -> Path:
        html = printout.html([part.html for part in parts], embed_fonts=self._engine.embeds_fonts, for_pdf=True)
        file = next(self._names)
        file.write_text(self._engine.prepared(html), encoding="utf-8", errors="replace")
        self._queued[file] = sum(part.pages for part in parts)
        return file.with_suffix(".pdf")

    def _print_queued(self) -> None:
        print_files(self._engine, self._queued, self._advance)
        self._queued = {}

    def _advance(self, pages: int) -> None:
        self._done += pages
        self._progress(self._done, self._total)


def _chunks(parts: Sequence[Part], share: int) -> Iterator[list[Part]]:
    chunk: list[Part] = []
    for part in parts:
        if chunk and sum(it.pages for it in chunk) + part.pages > share:
            yield chunk
            chunk = []
        chunk.append(part)
    yield chunk
