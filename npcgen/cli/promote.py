from typing import Annotated

from npcgen.app.campaign.campaign import Campaign
from npcgen.app.output import Output
from npcgen.app.reports import ReportOutput, render_report
from npcgen.cli import options as opt
from npcgen.cli.printing import with_output
from npcgen.cli.showing import show, tell, warn

app = opt.command_app()


@app.command()
@with_output
def promote(
    output: Output,
    folder: opt.Folder,
    name: opt.Name,
    keep: Annotated[
        list[str] | None, opt.choice("--keep", among="facets", help="Facets that keep their Boons.")
    ] = None,
) -> None:
    """Make an Archetype a Detailed character, with all 24 Facets.

    \b
    Examples:
      npcgen promote eel-street hesk -o hesk.pdf
      npcgen promote eel-street hesk --keep Trial,Jeer
    """
    campaign = Campaign(folder, packs=output.options.packs)
    document, promotion = campaign.promote(name, keep=keep or ())
    show(document, output)
    tell(render_report("promotion", promotion, ReportOutput(output.options.packs), "text").decode().rstrip())
    warn(campaign.faults)
