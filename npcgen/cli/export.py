from pathlib import Path
from typing import Annotated

import typer

from npcgen.app.output import Output
from npcgen.app.sources import gather, only
from npcgen.cli import options as opt
from npcgen.cli.printing import with_output
from npcgen.cli.showing import fail_if, show
from npcgen.content.library import load_library
from npcgen.errors import OptionError

app = opt.command_app()


@app.command()
@with_output
def export(
    output: Output,
    sources: Annotated[
        list[Path] | None,
        typer.Argument(metavar="SOURCE", help="Saved files or folders; - is standard input."),
    ] = None,
    names: Annotated[list[str] | None, typer.Option("--only", metavar="NAME", help="Just these: Hesk,Odo.")] = None,
) -> None:
    """Print or convert saved NPCs and plots.

    \b
    Examples:
      npcgen export cast.yaml -o cast.pdf --layout cards
      npcgen export cast.yaml --for players --split -o handouts
      npcgen export cast.yaml -f obsidian -o vault/People
      npcgen export --layout deck -o deck.pdf
    """
    deck = output.style.layout == "deck"
    if not sources and not deck:
        raise OptionError("Name a saved file or a folder to export, as in: npcgen export cast.yaml -o cast.pdf")
    document, faults = gather(sources or (), load_library(output.options.packs).rules)
    if document.npcs or document.plots or deck:
        show(only(document, names or ()), output)
    elif not faults:
        faults = ["There is nobody in those files to export."]
    fail_if(faults)
