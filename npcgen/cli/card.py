from typing import Annotated

import typer

from npcgen.app.lookups import card_readings
from npcgen.cli import options as opt
from npcgen.cli.showing import show_report
from npcgen.content.library import load_library

app = opt.command_app()


@app.command()
def card(
    cards: Annotated[
        list[str], typer.Argument(help="Cards, or one card's name.", autocompletion=opt.completing("cards"))
    ],
    format: opt.ReportFormat = None,
    output: opt.OutputPath = None,
    force: opt.Force = False,
    packs: opt.Packs = None,
) -> None:
    """Look up everything that a card can be read for.

    \b
    Examples:
      npcgen card 10C
      npcgen card ten of clubs
      npcgen card The Guardian
    """
    show_report("cards", card_readings(cards, load_library(packs or ()).rules), format, output, force, packs or ())
