from typing import Annotated

import typer

from npcgen.app.campaign.campaign import Campaign
from npcgen.app.output import Output
from npcgen.cli import options as opt
from npcgen.cli.printing import with_output
from npcgen.cli.showing import show as show_document
from npcgen.cli.showing import warn

app = opt.command_app()


@app.command()
@with_output
def show(
    output: Output,
    folder: opt.Folder,
    words: Annotated[list[str] | None, typer.Argument(metavar="NAME", help="An id, or part of a name.")] = None,
) -> None:
    """Show an NPC or plot from a campaign.

    \b
    Examples:
      npcgen show eel-street hesk
      npcgen show eel-street salt assize -o story.pdf
    """
    campaign = Campaign(folder, packs=output.options.packs)
    show_document(campaign.get(" ".join(words)) if words else campaign.get(), output)
    warn(campaign.faults)
