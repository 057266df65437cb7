"""What `npc`, `plot` and `convert` all do with what they have dealt."""

from pathlib import Path

from npcgen.app.output import Output
from npcgen.cli.showing import show, tell, tell_kept
from npcgen.model.document import Document
from npcgen.store.last_deal import remember


def show_deal(document: Document, output: Output, seed: str, into: Path | None) -> None:
    remember(document)
    show(document, output)
    if into:
        tell_kept(document, into)
    tell(f"Seed: {seed}")
