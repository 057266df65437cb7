from typing import Annotated

import typer

from npcgen.app.dealing import seed_or_new, spare_names
from npcgen.app.reports import ReportOutput
from npcgen.cli import options as opt
from npcgen.cli.printing import with_report
from npcgen.cli.showing import show_report, tell
from npcgen.content.library import load_library

app = opt.command_app()


@app.command()
@with_report
def names(
    output: ReportOutput,
    count: Annotated[int, typer.Option("-n", "--count", help="How many.")] = 12,
    genre: opt.Genre = None,
    style: Annotated[str | None, typer.Option(help="One of the genre's styles of name.")] = None,
    pronouns: Annotated[str | None, typer.Option(help="she, he or they.")] = None,
    seed: opt.Seed = None,
) -> None:
    """Print spare names for improvising.

    \b
    Examples:
      npcgen names
      npcgen names -n 20 --genre horror --pronouns she
    """
    seed = seed_or_new(seed)
    show_report("names", spare_names(count, seed, genre, style, pronouns, load_library(output.packs)), output)
    tell(f"Seed: {seed}")
