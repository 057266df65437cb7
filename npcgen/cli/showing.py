"""Results go to standard output; everything else goes to standard error."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from npcgen.errors import OptionError
from npcgen.words import counted, listed, printable

if TYPE_CHECKING:
    from npcgen.app.output import Output
    from npcgen.app.reports import ReportOutput
    from npcgen.model.document import Document

_PAGES_WORTH_A_BAR = 8


def tell(message: str) -> None:
    typer.echo(printable(message), err=True)


def report_error(message: str) -> None:
    typer.echo(typer.style("Error: ", fg="red", bold=True) + printable(message), err=True)


def warn(faults: Sequence[str]) -> None:
    for fault in faults:
        tell(f"Note: {fault}")


def tell_kept(document: "Document", folder: Path, faults: Sequence[str] = ()) -> None:
    kept = [*(plot.title for plot in document.plots), *(npc.name for npc in document.npcs)]
    tell(f"Kept in {folder}: {listed(kept if len(kept) < 9 else [*kept[:3], f'{len(kept) - 3:,} more'])}.")
    warn(faults)


def fail_if(faults: Sequence[str]) -> None:
    """After the rest of a batch is written, name what failed."""
    for fault in faults:
        report_error(fault)
    if faults:
        raise typer.Exit(1)


def screen_format() -> str:
    return "text" if sys.stdout.isatty() else "md"


def put(data: bytes) -> None:
    """A pipe gets the same bytes on every system; a terminal gets text in its own encoding."""
    if sys.stdout.isatty():
        encoding = sys.stdout.encoding
        typer.echo(data.decode().encode(encoding, errors="replace").decode(encoding), nl=False)
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()


def show(document: "Document", output: "Output") -> None:
    from npcgen.app.exporting import Exporter

    warn(output.warnings)
    path = output.options.path
    if path is None:
        _refuse_pdf_on_screen(output.format)
    with _progress_bar() as progress:
        exporter = Exporter(output, progress)
        result = exporter.write(document, path) if path else exporter.render(document, styled=sys.stdout.isatty())
    if isinstance(result, bytes):
        put(result)
    else:
        tell(f"Wrote {counted(len(result), 'file')} in {path}" if output.to_folder else f"Wrote {path}")


def show_report(template: str, report: object, output: "ReportOutput") -> None:
    from npcgen.app.reports import render_report, save_report

    if output.path:
        save_report(template, report, output, output.path)
        tell(f"Wrote {output.path}")
    else:
        name = output.chosen_format(screen_format())
        _refuse_pdf_on_screen(name)
        put(render_report(template, report, output, name, styled=sys.stdout.isatty()))


def _refuse_pdf_on_screen(name: str) -> None:
    if name == "pdf" and sys.stdout.isatty():
        raise OptionError("A PDF cannot be shown in the terminal. Add -o FILE.pdf.")


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    """A bar that appears only in a terminal, and only for long work."""
    with ExitStack() as stack:
        advance: list[Callable[[int], None]] = []

        def progress(done: int, total: int) -> None:
            if not advance and total >= _PAGES_WORTH_A_BAR and sys.stderr.isatty():
                from rich.console import Console
                from rich.progress import Progress, SpinnerColumn

                columns = (SpinnerColumn(), *Progress.get_default_columns())
                bar = stack.enter_context(Progress(*columns, console=Console(stderr=True), transient=True))
                task = bar.add_task("Printing", total=total)
                advance.append(lambda done: bar.update(task, completed=done))
            for update in advance:
                update(done)

        yield progress
