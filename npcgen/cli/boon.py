from typing import Annotated

import typer

from npcgen.app.lookups import boon_rows
from npcgen.app.reports import ReportOutput
from npcgen.cli import options as opt
from npcgen.cli.printing import with_report
from npcgen.cli.showing import show_report
from npcgen.content.library import load_library

app = opt.command_app()


@app.command()
@with_report
def boon(
    output: ReportOutput,
    boons: Annotated[list[str], typer.Argument(help="Boons or ranges, from 1 to 2,000.")],
    explain: opt.Explain = False,
) -> None:
    """Look up a Boon's Value, Score, Draw, Half-Boon and dice.

    \b
    Examples:
      npcgen boon 28
      npcgen boon 1-40 -f json
    """
    rows = boon_rows(boons, load_library(output.packs).rules, explain=explain)
    show_report("boons", rows, output)
