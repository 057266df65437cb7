"""A campaign's optional settings file, and which of its files hold NPCs and plots."""

from pathlib import Path
from typing import Any

from pydantic import ConfigDict, ValidationError

from npcgen.content.folders import data_files
from npcgen.content.schema import OneOrMore
from npcgen.errors import NpcgenError
from npcgen.inputs.data import parse_yaml
from npcgen.inputs.faults import validation_faults
from npcgen.inputs.positions import LineFinder
from npcgen.inputs.text import read_text
from npcgen.model.table import Table

SETTINGS = "campaign.yaml"
USUAL_PARTY = "party.yaml"
PRIVATE = ".npcgen"

DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")


class Settings(Table):
    # The narrator may keep keys of their own here.
    model_config = ConfigDict(extra="allow")

    genre: str | None = None
    system: str | None = None
    paper: str | None = None
    party: str | list[Any] | None = None
    packs: OneOrMore | None = None
    avoid: OneOrMore | None = None

    def pack_folders(self, folder: Path) -> tuple[Path, ...]:
        return tuple(folder / pack for pack in self.packs or ())


_DEFAULTS = Settings.model_construct()


def load_settings(folder: Path) -> Settings:
    path = folder / SETTINGS
    if not path.is_file():
        return _DEFAULTS
    text = read_text(path)
    data, *_ = parse_yaml(text, str(path)) or [{}]
    if isinstance(data, dict) and ("npcs" in data or "plots" in data):  # a saved cast that has this name
        return _DEFAULTS
    try:
        return Settings.model_validate(data)
    except ValidationError as error:
        finder = LineFinder(text)
        faults = (f"{path}:{finder.find(keys)[0]}: {message}" for keys, message in validation_faults(error))
        raise NpcgenError("\n".join(faults)) from error


def document_files(folder: Path, settings: Settings) -> list[Path]:
    """At any depth, apart from the settings, the party and packs."""
    others = {folder / USUAL_PARTY, *([folder / settings.party] if isinstance(settings.party, str) else [])}
    others |= set() if settings is _DEFAULTS else {folder / SETTINGS}
    others |= {file for pack in settings.pack_folders(folder) for file in data_files(pack, DOCUMENT_SUFFIXES)}
    found = data_files(folder, DOCUMENT_SUFFIXES)
    return [file for file in found if file not in others and not file.name.endswith(".schema.json")]
