"""Editing a whole file by hand. The narrator works on a draft, which is kept until it can be saved."""

from pathlib import Path
from typing import NamedTuple

from npcgen.app.campaign.context import Context
from npcgen.app.campaign.revising import renamed
from npcgen.errors import NpcgenError
from npcgen.inputs.text import read_bytes
from npcgen.model.document import name_of
from npcgen.model.npc import Npc
from npcgen.store.atomic import write_files
from npcgen.store.campaign.folder import Entry
from npcgen.store.campaign.journal import current_bytes
from npcgen.store.campaign.settings import PRIVATE


class Draft(NamedTuple):
    id: str
    path: Path
    original: bytes


def open_draft(context: Context, entry: Entry) -> Draft:
    """An earlier draft that could not be saved is taken up again, if the file has not changed since."""
    name, original = Path(context.folder.summaries[entry.id].file).name, context.folder.bytes_of(entry.id)
    drafts = context.folder.path / PRIVATE / "drafts"
    places = (drafts / str(number) / name for number in range(1, 10**6))
    path = next(it for it in places if not it.exists() or current_bytes(_base(it)) == original)
    if not path.exists():
        write_files({_base(path): original, path: original})
    return Draft(entry.id, path, original)


def save_draft(context: Context, draft: Draft) -> None:
    folder, data = context.folder, read_bytes(draft.path)
    try:
        if draft.id not in folder.summaries or folder.bytes_of(draft.id) != draft.original:
            raise NpcgenError("The file changed while you were editing it.")
        name = folder.summaries[draft.id].file
        entry = next((it for it in folder.reread(name, data) if it.id == draft.id), None)
        if entry is None:
            raise NpcgenError(f"The id '{draft.id}' is gone from {folder.path / name}. An id never changes.")
    except NpcgenError as error:
        raise NpcgenError(f"{error}\nNothing was saved. Your version is kept in {draft.path}.") from error
    was_renamed = isinstance(entry, Npc) and entry.name != entry.name_forms.get("full")
    changed = renamed(context, entry, entry.name) if isinstance(entry, Npc) and was_renamed else []
    folder.commit(f"edit {name_of(entry)}", changed, edited={name: data})
    draft.path.unlink()
    _base(draft.path).unlink()


def _base(draft: Path) -> Path:
    return draft.with_name(f"{draft.name}.base")
