import sys
from pathlib import Path
from typing import Annotated

import typer

from npcgen.app import converting
from npcgen.app.dealing import seed_or_new
from npcgen.app.output import Output
from npcgen.cli import options as opt
from npcgen.cli.dealing import show_deal
from npcgen.cli.printing import with_output
from npcgen.cli.showing import fail_if, tell
from npcgen.content.library import load_library

app = opt.command_app()


@app.command()
@with_output
def convert(
    output: Output,
    sources: Annotated[list[Path], typer.Argument(metavar="FILE", help="Files or folders; - is a paste.")],
    game: Annotated[
        str | None, opt.choice("--from", among="conversion.games", help="The game, if it cannot be told: dnd5e, pf2e…")
    ] = None,
    card: Annotated[
        list[str] | None, opt.choice("--card", among="cards", help="One card for all, or one each.")
    ] = None,
    stats: opt.Stats = None,
    genre: opt.Genre = None,
    avoid: opt.Avoid = None,
    into: opt.Into = None,
    seed: opt.Seed = None,
) -> None:
    """Convert stat blocks from other games.

    \b
    Examples:
      npcgen convert -                    paste a block, then Ctrl-D
      npcgen convert bestiary.json -o bestiary.pdf
      npcgen convert notes/ --from pf1e --explain
    """
    if Path("-") in sources and sys.stdin.isatty():
        tell(f"Paste the stat block, then press {'Ctrl-Z and Enter' if sys.platform == 'win32' else 'Ctrl-D'}.")
    options = converting.ConvertOptions(seed_or_new(seed), game, card or (), stats, genre, avoid or ())
    packs = output.options.packs
    if into:
        document, faults, passed_over = converting.convert_into(into, sources, options, packs)
    else:
        document, faults, passed_over = converting.convert(sources, options, load_library(packs))
    for name in passed_over:
        tell(f"Note: there is no creature in {name}.")
    if document.npcs:
        show_deal(document, output, options.seed, into)
    fail_if(faults)
