"""Look-ups and rolls, as text or data."""

from collections.abc import Sequence
from pathlib import Path

from npcgen.app.exporting import as_format
from npcgen.app.formats import REPORT_FORMATS, format_for
from npcgen.content.library import load_library
from npcgen.store.atomic import check_writable, write_files


def render_report(template: str, report: object, typed: str, packs: Sequence[Path], *, styled: bool = False) -> bytes:
    name = format_for(typed, None, REPORT_FORMATS, "md")
    if name in ("json", "yaml"):
        from npcgen.store import dump

        return dump.to_json(report) if name == "json" else dump.to_yaml(report)
    from npcgen.render.templates import Templates

    markdown = Templates(load_library(packs).rules, packs).render(f"md/{template}.md", report=report)
    return as_format(markdown, name, styled=styled)


def save_report(
    template: str, report: object, typed: str | None, path: Path, force: bool, packs: Sequence[Path]
) -> None:
    name = format_for(typed, path, REPORT_FORMATS, "md")
    check_writable(path, replace=force)
    write_files({path: render_report(template, report, name, packs)})
