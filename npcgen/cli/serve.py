import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from npcgen.cli import options as opt
from npcgen.cli.showing import tell
from npcgen.errors import within

app = opt.command_app()


@app.command()
def serve(
    folder: Annotated[Path, typer.Argument(help="The campaign's folder, which is made if need be.")] = Path("campaign"),
    port: Annotated[int | None, typer.Option(help="By default, the first that is free from 8013.")] = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    packs: opt.Packs = None,
) -> None:
    """Open a page on this machine, for clicking instead of typing.

    \b
    Examples:
      npcgen serve eel-street
    """
    from npcgen.web import server

    def ready(address: str) -> None:
        typer.echo(address)
        tell(f"Serving the campaign in {folder}. Press Ctrl-C to stop.")
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    server.serve(folder, port and within("--port", port, 1, 65535), packs or (), ready)
