import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from npcgen.app.campaign.campaign import Campaign
from npcgen.app.campaign.drafts import open_draft, save_draft
from npcgen.app.campaign.opening import open_campaign
from npcgen.app.output import Output
from npcgen.cli import options as opt
from npcgen.cli.printing import with_output
from npcgen.cli.showing import show, warn
from npcgen.errors import NpcgenError, OptionError

app = opt.command_app()


@app.command()
@with_output
def edit(
    output: Output,
    folder: opt.Folder,
    name: opt.Name,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A change; give several.")
    ] = None,
    lock: Annotated[list[str] | None, typer.Option(metavar="FIELD", help="Fields that reroll must leave.")] = None,
    unlock: Annotated[list[str] | None, typer.Option(metavar="FIELD", help="Fields that it may deal again.")] = None,
) -> None:
    """Change an NPC or plot. With no options, open its file in your editor.

    \b
    Examples:
      npcgen edit eel-street hesk --set name="Bea Orlane" --set age=aged
      npcgen edit eel-street hesk --set notes="Owes Wren a favour."
      npcgen edit eel-street hesk --lock quote,look
    """
    packs = output.options.packs
    campaign = Campaign(folder, packs=packs)
    if settings or lock or unlock:
        show(
            campaign.edit(name, dict(map(_key_and_value, settings or ())), lock=lock or (), unlock=unlock or ()), output
        )
    else:
        with open_campaign(folder, packs) as context:
            draft = open_draft(context, context.find(name))
        _run_editor(draft.path)
        with open_campaign(folder, packs) as context:
            save_draft(context, draft)
        show(campaign.get(draft.id), output)
    warn(campaign.faults)


def _key_and_value(typed: str) -> tuple[str, str]:
    key, equals, value = typed.partition("=")
    if not equals:
        raise OptionError(f"--set takes key=value, like age=aged, and not '{typed}'.")
    return key, value


def _run_editor(path: Path) -> None:
    windows = sys.platform == "win32"
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if windows else "vi")
    try:
        subprocess.run([*shlex.split(editor, posix=not windows), str(path)], check=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        raise NpcgenError(f"The editor '{editor}' failed, so nothing was saved. Set EDITOR, or use --set.") from error
