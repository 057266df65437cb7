from typing import Annotated

import typer

from npcgen.app.dealing import seed_or_new
from npcgen.app.lookups import draw_cards
from npcgen.cli import options as opt
from npcgen.cli.showing import show_report, tell
from npcgen.content.library import load_library

app = opt.command_app()


@app.command()
def draw(
    number: Annotated[int, typer.Argument(help="How many cards.")] = 1,
    count: Annotated[int | None, typer.Option("-n", "--count", help="The same as NUMBER.")] = None,
    seed: opt.Seed = None,
    format: opt.ReportFormat = None,
    output: opt.OutputPath = None,
    force: opt.Force = False,
    packs: opt.Packs = None,
) -> None:
    """Draw cards from a shuffled deck.

    \b
    Examples:
      npcgen draw
      npcgen draw 3 --seed tonight
    """
    seed = seed_or_new(seed)
    cards = draw_cards(number if count is None else count, seed, load_library(packs or ()).rules)
    show_report("draw", cards, format, output, force, packs or ())
    tell(f"Seed: {seed}")
