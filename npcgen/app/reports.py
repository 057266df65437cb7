"""Look-ups and rolls, as text, data or paper."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from npcgen.app.formats import PRINTED_FORMATS, REPORT_FORMATS, as_format, format_for, local_paper
from npcgen.app.output import ENGINES
from npcgen.content.library import load_library
from npcgen.errors import choose
from npcgen.render.style import PAPERS, Style
from npcgen.store.atomic import save_files

if TYPE_CHECKING:
    from npcgen.render.printout import Printout
    from npcgen.render.templates import Templates


class ReportOutput(NamedTuple):
    packs: Sequence[Path] = ()
    path: Path | None = None
    force: bool = False
    format: str | None = None
    paper: str | None = None
    engine: str | None = None
    printable: bool = False  # whether the report has an HTML template too

    def chosen_format(self, default: str) -> str:
        return format_for(self.format, self.path, REPORT_FORMATS + PRINTED_FORMATS * self.printable, default)


def render_report(template: str, report: object, output: ReportOutput, name: str, *, styled: bool = False) -> bytes:
    if name in ("json", "yaml"):
        from npcgen.store import dump

        data = dump.to_data(report)
        return dump.to_json(data) if name == "json" else dump.to_yaml(data)
    if name == "html":
        return _printout(template, report, output).whole_html().encode()
    if name == "pdf":
        from npcgen.render.pdf.printer import print_pdfs

        return print_pdfs([_printout(template, report, output)], _engine(output), lambda done, total: None)[0]
    return as_format(_templates(output).render(f"md/{template}.md", report=report), name, styled=styled)


def save_report(template: str, report: object, output: ReportOutput, path: Path) -> None:
    name = output.chosen_format("md")
    if name == "pdf":
        from npcgen.app.pdf_files import save_pdfs

        save_pdfs({path: _printout(template, report, output)}, _engine(output), lambda done, total: None)
    else:
        save_files(
            {path: render_report(template, report, output, name)}, replace=output.force or name in PRINTED_FORMATS
        )


def _engine(output: ReportOutput) -> str:
    return choose("--engine", output.engine or ENGINES[0], ENGINES)


def _templates(output: ReportOutput) -> "Templates":
    from npcgen.render.templates import Templates

    return Templates(load_library(output.packs).rules, output.packs)


def _printout(template: str, report: object, output: ReportOutput) -> "Printout":
    from npcgen.render.printout import Printout

    style = Style(layout="report", paper=choose("--paper", output.paper or local_paper(), PAPERS))
    printout = Printout(_templates(output), style, template.replace("-", " ").title(), stylesheets=["report"])
    printout.add(f"html/{template}.html", report=report)
    return printout
