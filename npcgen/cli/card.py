from typing import Annotated

import typer

from npcgen.app.lookups import card_readings
from npcgen.app.reports import ReportOutput
from npcgen.cli import options as opt
from npcgen.cli.printing import with_report
from npcgen.cli.showing import show_report
from npcgen.content.library import load_library

app = opt.command_app()


@app.command()
@with_report
def card(
    output: ReportOutput,
    cards: Annotated[
        list[str], typer.Argument(help="Cards, or one card's name.", autocompletion=opt.completing("cards"))
    ],
) -> None:
    """Look up everything that a card can be read for.

    \b
    Examples:
      npcgen card 10C
      npcgen card ten of clubs
      npcgen card The Guardian
    """
    show_report("cards", card_readings(cards, load_library(output.packs).rules), output)
