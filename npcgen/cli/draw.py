from typing import Annotated

import typer

from npcgen.app.dealing import seed_or_new
from npcgen.app.lookups import draw_cards
from npcgen.app.reports import ReportOutput
from npcgen.app.spreads import spread_report
from npcgen.cli import options as opt
from npcgen.cli.printing import with_report
from npcgen.cli.showing import show_report, tell
from npcgen.content.library import load_library
from npcgen.errors import OptionError

app = opt.command_app()


@app.command()
@with_report
def draw(
    output: ReportOutput,
    number: Annotated[int, typer.Argument(help="How many cards.")] = 1,
    count: Annotated[int | None, typer.Option("-n", "--count", help="The same as NUMBER.")] = None,
    spread: Annotated[
        str | None,
        opt.choice("--spread", among="plotting.spreads", help="Read them: plight, scene, hook, warp, simple…"),
    ] = None,
    cards: Annotated[
        list[str] | None, opt.choice("--cards", among="cards", help="Your own cards for the spread.")
    ] = None,
    seed: opt.Seed = None,
) -> None:
    """Draw cards from a shuffled deck.

    \b
    Examples:
      npcgen draw
      npcgen draw 3 --seed tonight
      npcgen draw --spread warp
    """
    seed = seed_or_new(seed)
    library = load_library(output.packs)
    if spread and (count or number != 1):
        raise OptionError("A spread has its own number of cards. Drop the number, or --spread.")
    if cards and not spread:
        raise OptionError("--cards needs a --spread to lay them in. To look cards up, use: npcgen card")
    if spread:
        show_report("spread", spread_report(spread, cards or (), seed, library), output)
    else:
        drawn = draw_cards(number if count is None else count, seed, library.rules)
        show_report("draw", drawn, output)
    tell(f"Seed: {seed}")
