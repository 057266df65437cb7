"""Deal NPCs and plots for tabletop role-playing games, and print them.

The names in `__all__` are the public API; everything in the packages below may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from npcgen.app.api import export, to_text
    from npcgen.app.campaign.campaign import Campaign
    from npcgen.app.converting import convert_files
    from npcgen.app.dealing import deal_npcs
    from npcgen.app.plotting import deal_plot
    from npcgen.app.sources import load
    from npcgen.errors import NpcgenError, OptionError
    from npcgen.model.document import Document
    from npcgen.model.npc import Npc
    from npcgen.model.plot import Plot

__version__ = "0.1.0"
__all__ = [
    "Campaign",
    "Document",
    "Npc",
    "NpcgenError",
    "OptionError",
    "Plot",
    "convert_files",
    "deal_npcs",
    "deal_plot",
    "export",
    "load",
    "to_text",
]

# Imported on first use, so that the command line starts quickly.
_HOMES = {
    "Campaign": "app.campaign.campaign",
    "Document": "model.document",
    "Npc": "model.npc",
    "NpcgenError": "errors",
    "OptionError": "errors",
    "convert_files": "app.converting",
    "deal_npcs": "app.dealing",
    "deal_plot": "app.plotting",
    "Plot": "model.plot",
    "export": "app.api",
    "load": "app.sources",
    "to_text": "app.api",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'npcgen' has no attribute '{name}'")
    return getattr(import_module(f"npcgen.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
