from typing import Annotated

import typer

from npcgen.app.campaign.campaign import Campaign
from npcgen.cli import options as opt
from npcgen.cli.showing import put, warn
from npcgen.words import printable

app = opt.command_app()


@app.command()
def remove(
    folder: opt.Folder,
    name: opt.Name,
    cut_ties: Annotated[bool, typer.Option("--cut-ties", "--force", help="Also remove others' ties to them.")] = False,
    packs: opt.Packs = None,
) -> None:
    """Remove an NPC or plot from a campaign, and say who refers to them.

    \b
    Examples:
      npcgen remove eel-street hesk
    """
    campaign = Campaign(folder, packs=packs or ())
    removed, referring = campaign.remove(name, cut_ties=cut_ties)
    lines = [f"Removed {removed}. To take that back, run: npcgen undo {folder}"]
    lines += [f"Still referred to by {it.name} ({it.file})." for it in referring]
    put(printable("\n".join(lines) + "\n").encode())
    warn(campaign.faults)
