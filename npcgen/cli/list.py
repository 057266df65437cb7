from typing import Annotated

import typer

from npcgen.app.campaign.campaign import Campaign
from npcgen.app.reports import ReportOutput
from npcgen.cli import options as opt
from npcgen.cli.printing import with_report
from npcgen.cli.showing import fail_if, show_report
from npcgen.t13.experience import TIERS

app = opt.command_app()


@app.command("list")
@with_report
def list_campaign(
    output: ReportOutput,
    folder: opt.Folder,
    words: Annotated[list[str] | None, typer.Argument(metavar="TEXT", help="Words to find, in any text.")] = None,
    search: Annotated[str, typer.Option(help="The same as TEXT.")] = "",
    kind: Annotated[str | None, opt.choice("--kind", among=("npc", "plot"), help="Only these.")] = None,
    plot: Annotated[str | None, typer.Option(metavar="NAME", help="Only this plot and its people.")] = None,
    role: Annotated[str | None, typer.Option(help="Only those with this in their role.")] = None,
    card: Annotated[str | None, opt.choice("--card", among="cards", help="Only this card.")] = None,
    type: Annotated[str | None, opt.choice("--type", among="types", help="Only this type.")] = None,
    age: Annotated[str | None, opt.choice("--age", among="ages", help="Only this age.")] = None,
    experience: Annotated[str | None, opt.choice("--experience", among=TIERS, help="Only this tier.")] = None,
    power: opt.Power = None,
    genre: opt.Genre = None,
) -> None:
    """List or search a campaign.

    \b
    Examples:
      npcgen list eel-street
      npcgen list eel-street ferry --age aged
    """
    campaign = Campaign(folder, packs=output.packs)
    filters = {
        "kind": kind,
        "plot": plot,
        "role": role,
        "card": card,
        "type": type,
        "age": age,
        "experience": experience,
    }
    found = campaign.search(" ".join([*(words or ()), search]), **filters, power=power, genre=genre)
    rows = [
        {"id": it.id, "kind": it.kind, "name": it.name, "role": it.role, **it.facts, "file": it.file} for it in found
    ]
    show_report("list", rows, output)
    fail_if(campaign.faults)
