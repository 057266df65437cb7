from typing import Annotated

import typer

from npcgen.app.campaign.campaign import Campaign
from npcgen.cli import options as opt
from npcgen.cli.showing import put
from npcgen.words import printable

app = opt.command_app()


@app.command()
def undo(
    folder: opt.Folder,
    force: Annotated[bool, typer.Option("--force", help="Even if a file was edited since; a copy is kept.")] = False,
) -> None:
    """Take back the last change to a campaign.

    \b
    Examples:
      npcgen undo eel-street
    """
    put(printable(f"Took back: {Campaign(folder).undo(force=force)}.\n").encode())
