from npcgen.app.campaign.campaign import Campaign
from npcgen.cli import options as opt
from npcgen.cli.showing import tell_kept
from npcgen.store.last_deal import recall

app = opt.command_app()


@app.command()
def keep(folder: opt.Folder, packs: opt.Packs = None) -> None:
    """Save the last thing dealt in a campaign, exactly as it was shown.

    \b
    Examples:
      npcgen keep eel-street
    """
    document = recall()
    campaign = Campaign(folder, create=True, packs=packs or ())
    tell_kept(campaign.add(document), folder, campaign.faults)
