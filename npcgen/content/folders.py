"""Where content is found, and where the checked form of it is kept."""

import os
from collections.abc import Sequence
from pathlib import Path

from npcgen.errors import OptionError

_PACKAGE = Path(__file__).parent.parent

# A wheel carries the data inside the package; a checkout keeps it alongside.
BUILT_IN = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent


def cache_folder() -> Path:
    override = os.environ.get("NPCGEN_CACHE")
    if override:
        return Path(override)
    from platformdirs import user_cache_path

    return user_cache_path("npcgen", appauthor=False)


def data_files(folder: Path, suffixes: Sequence[str] = (".yaml", ".yml")) -> list[Path]:
    """Files at any depth, in the same order on every system. Hidden and backup files are passed over."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        wanted = (name for name in names if name.lower().endswith(tuple(suffixes)))
        found += [Path(parent, name) for name in sorted(wanted) if not name.startswith((".", "~"))]
    return found


def content_files(packs: Sequence[Path]) -> list[Path]:
    """Our own files, then each pack's: a later file overrides an earlier one."""
    for pack in packs:
        if not pack.is_dir():
            raise OptionError(f"--pack takes a folder, and {pack} is not one.")
    return [file for folder in (BUILT_IN / "decks", BUILT_IN / "tables", *packs) for file in data_files(folder)]


def template_folders(packs: Sequence[Path]) -> list[Path]:
    """The last pack's first, and our own last."""
    return [folder / "templates" for folder in (*reversed(packs), BUILT_IN) if (folder / "templates").is_dir()]
