"""Opening a campaign for one task."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from npcgen.app.campaign.context import Context
from npcgen.content.library import load_library
from npcgen.errors import NpcgenError
from npcgen.store.atomic import check_writable
from npcgen.store.campaign.folder import opened
from npcgen.store.campaign.settings import load_settings


def require_folder(path: Path, *, create: bool) -> None:
    if create and not path.exists():
        check_writable(path / "probe", replace=True)
        path.mkdir(parents=True, exist_ok=True)
    if not path.is_dir():
        advice = "" if path.exists() else f" Start one with: npcgen npc --into {path}"
        raise NpcgenError(f"{path} is not a campaign folder.{advice}")


@contextmanager
def open_campaign(path: Path, packs: Sequence[Path] = (), *, create: bool = False) -> Iterator[Context]:
    """Holds the campaign's lock until the task is done."""
    require_folder(path, create=create)
    settings = load_settings(path)
    library = load_library(tuple(dict.fromkeys([*settings.pack_folders(path), *packs])))
    with opened(path, settings, library.rules) as folder:
        yield Context(folder, settings, library)
