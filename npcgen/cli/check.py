from pathlib import Path
from typing import Annotated

import typer

from npcgen.app.checking import check_folder
from npcgen.cli import options as opt
from npcgen.cli.showing import put
from npcgen.errors import NpcgenError
from npcgen.words import counted, printable

app = opt.command_app()


@app.command()
def check(
    folder: Annotated[
        Path | None, typer.Argument(help="A pack or a campaign. Without one, the built-in content.")
    ] = None,
    packs: opt.Packs = None,
) -> None:
    """Find every fault in a pack or a campaign.

    \b
    Examples:
      npcgen check my-pack
      npcgen check eel-street
    """
    if folder and not folder.is_dir():
        raise NpcgenError(f"{folder} is not a folder.")
    faults = check_folder(folder, packs or ())
    put(printable("".join(f"{fault}\n" for fault in faults or ["No faults found."])).encode())
    if faults:
        raise NpcgenError(f"{counted(len(faults), 'fault')} found.")
