"""Options that several commands share, spelt and explained once."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any

import typer

from npcgen.app.formats import EXTENSIONS, PRINTED_FORMATS, REPORT_FORMATS
from npcgen.app.output import AUDIENCES, ENGINES
from npcgen.content.library import load_library
from npcgen.render.style import CARD_SIZES, DUPLEX, LAYOUTS, PAPERS, SYSTEMS

_PRINTING = "Output"


def command_app() -> typer.Typer:
    return typer.Typer(add_completion=False)


def completing(values: Iterable[str] | str) -> Callable[[str], list[str]]:
    """Shell completion from fixed values, or from the table of the rules that is named."""

    def complete(incomplete: str) -> list[str]:
        known = (
            attrgetter(values if "." in values else f"rules.{values}")(load_library())
            if isinstance(values, str)
            else values
        )
        return [value for value in known if value.lower().startswith(incomplete.lower())]

    return complete


def choice(*flags: str, among: Iterable[str] | str, help: str, panel: str | None = None) -> Any:
    """An option whose value `app` checks, so that any case is accepted and packs can add to it."""
    listing = "" if isinstance(among, str) else f" One of: {', '.join(among)}."
    return typer.Option(
        *flags, metavar="NAME", help=help + listing, autocompletion=completing(among), rich_help_panel=panel
    )


def _list_themes(typed: list[str] | None) -> list[str] | None:
    if typed and typed[0].lower() in ("list", "help", "?"):
        typer.echo("\n".join(f"{theme:<18}{text}" for theme, text in load_library().rules.themes.items()))
        raise typer.Exit
    return typed


def _printing(*flags: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(*flags, help=help, metavar=metavar, rich_help_panel=_PRINTING)


Seed = Annotated[str | None, typer.Option("--seed", help="Any text. The same seed deals the same again.")]
Genre = Annotated[str | None, choice("--genre", among="genres", help="fantasy, horror, scifi or modern.")]
Avoid = Annotated[
    list[str] | None,
    typer.Option(
        "--avoid",
        metavar="THEME",
        help="Themes to leave out, like spiders,gore. `--avoid list` shows them all.",
        autocompletion=completing("themes"),
        callback=_list_themes,
    ),
]
Packs = Annotated[list[Path] | None, typer.Option("--pack", metavar="DIR", help="Your own lines, tables or templates.")]
Power = Annotated[str | None, choice("--power", among="power_levels", help="simple, low, medium or high.")]
Stats = Annotated[str | None, choice("--stats", among="groupings", help="How many Stats: six, four, three, two, one.")]

Folder = Annotated[Path, typer.Argument(help="The campaign's folder.")]
Name = Annotated[str, typer.Argument(help="An id, or any unambiguous part of a name.")]
Into = Annotated[
    Path | None, typer.Option("--into", metavar="FOLDER", help="Add to a campaign, and repeat nothing in it.")
]

OutputPath = Annotated[Path | None, _printing("-o", "--output", help="A file, whose extension picks the format.")]
Format = Annotated[str | None, choice("-f", "--format", among=EXTENSIONS, help="The format.", panel=_PRINTING)]
ReportFormat = Annotated[str | None, choice("-f", "--format", among=REPORT_FORMATS, help="Format.", panel=_PRINTING)]
PrintableFormat = Annotated[
    str | None, choice("-f", "--format", among=REPORT_FORMATS + PRINTED_FORMATS, help="Format.", panel=_PRINTING)
]
System = Annotated[str | None, choice("--system", among=SYSTEMS, help="Whose numbers to show.", panel=_PRINTING)]
Force = Annotated[bool, _printing("--force", help="Replace a file that people edit: YAML, JSON, Markdown, CSV.")]
Explain = Annotated[bool, _printing("--explain", help="Show where every number comes from, and our rulings.")]
Brief = Annotated[bool, _printing("--brief", help="Five lines to play from.")]
Layout = Annotated[str | None, choice("--layout", among=LAYOUTS, help="For PDF and HTML.", panel=_PRINTING)]
Paper = Annotated[str | None, choice("--paper", among=PAPERS, help="By default, your locale's.", panel=_PRINTING)]
Audience = Annotated[str | None, choice("--for", among=AUDIENCES, help="Who will read it.", panel=_PRINTING)]
CardSize = Annotated[str | None, choice("--card-size", among=CARD_SIZES, help="For cards.", panel=_PRINTING)]
Duplex = Annotated[str | None, choice("--duplex", among=DUPLEX, help="How cards get their backs.", panel=_PRINTING)]
Title = Annotated[str | None, _printing("--title", help="The title of a booklet or roster.")]
Css = Annotated[Path | None, _printing("--css", metavar="FILE", help="Your own styles, added after ours.")]
Engine = Annotated[str | None, choice("--engine", among=ENGINES, help="What prints the PDF.", panel=_PRINTING)]
Split = Annotated[bool, _printing("--split", help="A file for each, in the folder given by -o.")]
