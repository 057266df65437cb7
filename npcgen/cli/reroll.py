from typing import Annotated

import typer

from npcgen.app.campaign.campaign import Campaign
from npcgen.app.dealing import seed_or_new
from npcgen.app.output import Output
from npcgen.cli import options as opt
from npcgen.cli.printing import with_output
from npcgen.cli.showing import show, tell, warn

app = opt.command_app()


@app.command()
@with_output
def reroll(
    output: Output,
    folder: opt.Folder,
    name: opt.Name,
    fields: Annotated[
        list[str] | None,
        typer.Argument(help="name, role, look, quote, manner, want, secret, hitch-2, annex-1, task-3, card; loom-3."),
    ] = None,
    keep: Annotated[list[str] | None, typer.Option(metavar="FIELD", help="Fields to leave alone: name,look.")] = None,
    avoid: opt.Avoid = None,
    seed: opt.Seed = None,
) -> None:
    """Deal some fields again; with none, all that you have not written, locked or kept.

    \b
    Examples:
      npcgen reroll eel-street hesk quote name
      npcgen reroll eel-street hesk --keep name,card
      npcgen reroll eel-street assize loom-3
    """
    campaign, seed = Campaign(folder, packs=output.options.packs), seed_or_new(seed)
    show(campaign.reroll(name, *(fields or ()), keep=keep or (), seed=seed, avoid=avoid or ()), output)
    warn(campaign.faults)
    tell(f"Seed: {seed}")
