"""A document as bytes or files, in any format, layout and audience."""

import codecs
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from npcgen.app.formats import EXTENSIONS, as_format
from npcgen.app.output import Output
from npcgen.content.library import load_library
from npcgen.model.document import Document, references
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.store.atomic import save_files
from npcgen.words import file_stems

# Each format imports what it needs when it is used, which keeps the start quick.
if TYPE_CHECKING:
    from npcgen.model.public import PublicDocument
    from npcgen.render.printout import Printout
    from npcgen.render.templates import Templates
    from npcgen.render.views.document import DocumentView

    Shown = Document | PublicDocument


class Exporter:
    def __init__(self, output: Output, progress: Callable[[int, int], None] = lambda done, total: None) -> None:
        self._output, self._options, self._progress = output, output.options, progress
        self._library = load_library(output.options.packs)
        self._rules = self._library.rules

    def render(self, document: Document, *, styled: bool = False) -> bytes:
        """`styled` adds a terminal's colours to plain text."""
        shown = self._shown(document)
        return self._pdf(shown) if self._output.format == "pdf" else self._one(shown, styled)

    def write(self, document: Document, path: Path) -> list[Path]:
        """Write the file, or the files in the folder, and say which they were."""
        shown = self._shown(document)
        if self._output.format == "obsidian":
            from npcgen.render.obsidian import notes

            written = notes(self._view(shown), self._templates, self._output.style)
            return self._save({path / f"{stem}.md": text.encode() for stem, text in written.items()})
        pieces = self._split(shown, path) if self._options.split else {path: shown}
        if self._output.format == "pdf":
            from npcgen.app.pdf_files import save_pdfs

            printouts = {file: self._printout(piece) for file, piece in pieces.items()}
            return save_pdfs(printouts, self._output.engine, self._progress)
        # Excel reads UTF-8 as such only after this mark.
        mark = codecs.BOM_UTF8 if self._output.format == "csv" else b""
        return self._save({file: mark + self._one(piece) for file, piece in pieces.items()})

    def _shown(self, document: Document) -> "Shown":
        """For the players, everything else is dropped here, before anything is rendered or named."""
        if self._output.for_players:
            from npcgen.model.public import for_players

            return for_players(document)
        if self._output.style.system == "yarn" and self._output.format in ("json", "yaml"):
            from npcgen.app.explaining import with_stat_blocks

            document = with_stat_blocks(document, self._rules)
        if self._options.explain:
            from npcgen.app.explaining import explained

            return explained(document, self._library, self._output.style.system)
        return document

    def _split(self, shown: "Shown", folder: Path) -> "dict[Path, Shown]":
        """A file for each plot, with its cast, and for each NPC."""
        whole: Any = shown
        pieces = [replace(whole, plots=(plot,), npcs=_cast_of(plot, whole.npcs)) for plot in whole.plots]
        pieces += [replace(whole, plots=(), npcs=(npc,)) for npc in whole.npcs]
        stems = file_stems((it.id for it in (*whole.plots, *whole.npcs)), between="-")
        extension = EXTENSIONS[self._output.format]
        return {folder / f"{stem}{extension}": piece for stem, piece in zip(stems, pieces, strict=True)}

    def _save(self, files: dict[Path, bytes]) -> list[Path]:
        return save_files(files, replace=self._output.may_replace)

    def _one(self, shown: "Shown", styled: bool = False) -> bytes:
        match self._output.format:
            case "json" | "yaml":
                from npcgen.store import dump

                return dump.to_json(shown) if self._output.format == "json" else dump.to_yaml(shown)
            case "foundry":
                from npcgen.render.foundry import journal_entry
                from npcgen.store.dump import to_json

                return to_json(journal_entry(self._view(shown), self._templates))
            case "csv":
                from npcgen.render.spreadsheet import to_csv

                return to_csv(self._view(shown)).encode()
            case "html":
                return self._html(shown)
        markdown = self._templates.render("md/document.md", document=self._view(shown), style=self._output.style)
        return as_format(markdown, self._output.format, styled=styled)

    def _html(self, shown: "Shown") -> bytes:
        return self._printout(shown).whole_html().encode()

    def _pdf(self, shown: "Shown") -> bytes:
        from npcgen.render.pdf.printer import print_pdfs

        return print_pdfs([self._printout(shown)], self._output.engine, self._progress)[0]

    def _printout(self, shown: "Shown") -> "Printout":
        from npcgen.render.printout import Printout

        view, style = self._view(shown), self._output.style
        if self._options.layout is None and any(not (plot.one_shot or plot.public) for plot in view.plots):
            style = replace(style, layout="booklet")
        printout = Printout(self._templates, style, view.title, self._output.user_css)
        import_module(f"npcgen.render.layouts.{style.layout}").lay_out(view, printout)
        return printout

    def _view(self, shown: "Shown") -> "DocumentView":
        from npcgen.render.views.document import view_of

        return view_of(shown, self._rules, self._output.style.system, self._options.title)

    @cached_property
    def _templates(self) -> "Templates":
        from npcgen.render.templates import Templates

        return Templates(self._rules, self._options.packs)


def _cast_of(plot: object, npcs: Sequence[Npc]) -> tuple[Npc, ...]:
    cast = references(plot) if isinstance(plot, Plot) else set()
    return tuple(npc for npc in npcs if npc.id in cast)
