"""Checking packs and campaigns, and the schemas that help in writing them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from npcgen.app.campaign.campaign import Campaign
from npcgen.content.audit import audit
from npcgen.content.build import build_sections
from npcgen.content.folders import content_files, data_files
from npcgen.content.layers import Layers
from npcgen.content.library import Library, load_library
from npcgen.errors import NpcgenError, choose
from npcgen.inputs.text import read_bytes, read_text
from npcgen.model.document import Document
from npcgen.store.campaign.settings import DOCUMENT_SUFFIXES, PRIVATE, SETTINGS, load_settings

SCHEMAS = ("pack", "document", "party")

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def check_folder(folder: Path | None, packs: Sequence[Path]) -> list[str]:
    if folder is None or not _is_campaign(folder):
        return check_packs([*packs, *filter(None, [folder])])
    try:
        own_packs = [*load_settings(folder).pack_folders(folder), *packs]
    except NpcgenError as error:
        return str(error).splitlines()
    return (check_packs(own_packs) if own_packs else []) or Campaign(folder, packs=packs).check()


def _is_campaign(folder: Path) -> bool:
    saved = (
        re.search(r'(?m)^\W*(format|npcs|plots)"?:', read_text(file)) for file in data_files(folder, DOCUMENT_SUFFIXES)
    )
    return (folder / PRIVATE).is_dir() or (folder / SETTINGS).is_file() or any(saved)


def check_packs(packs: Sequence[Path]) -> list[str]:
    """Every fault in our content with the packs laid over it, as `file:line: message`."""
    for pack in packs:
        if pack.is_dir() and not data_files(pack) and not (pack / "templates").is_dir():
            raise NpcgenError(f"{pack} holds no YAML files or templates.")
    from npcgen.render.templates import syntax_faults

    layers = Layers((file, read_bytes(file)) for file in content_files(packs))
    sections, faults = build_sections(layers)
    faults += audit(Library(sections.__getitem__))
    return list(dict.fromkeys([*layers.unreadable, *map(layers.locate, faults), *syntax_faults(packs)]))


def json_schema(typed: str, packs: Sequence[Path]) -> dict[str, Any]:
    from pydantic import TypeAdapter

    from npcgen.content.json_schema import pack_schema
    from npcgen.store.party import WrittenHero

    name = choose("The schema", typed, SCHEMAS)
    if name == "pack":
        return {"$schema": _DIALECT, **pack_schema(load_library(packs))}
    return {"$schema": _DIALECT, **TypeAdapter(Document if name == "document" else list[WrittenHero]).json_schema()}
