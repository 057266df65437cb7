"""Notes for an Obsidian vault: one an NPC, and an index that links them."""

import yaml
from markupsafe import Markup

from npcgen.render.style import Style
from npcgen.render.templates import Templates
from npcgen.render.views.document import DocumentView
from npcgen.words import file_stems, one_line


def notes(document: DocumentView, templates: Templates, style: Style) -> dict[str, str]:
    """Each note's text, by the stem of its file."""
    *stems, index = file_stems([*(npc.name for npc in document.npcs), _index_title(document)])
    # A stem holds none of the signs that end a wiki link.
    links = {npc.id: Markup(f"[[{stem}]]") for npc, stem in zip(document.npcs, stems, strict=True)}
    found = {}
    for npc, stem in zip(document.npcs, stems, strict=True):
        facts = {name: value for name, value in npc.facts.items() if value not in (None, "")}
        matter: dict[str, object] = {"name": one_line(npc.name), "role": one_line(npc.role), **facts, "tags": ["npc"]}
        body = templates.render("md/entry.md", npc=npc, style=style, links=links)
        found[stem] = _note(matter, f"{body}\nPart of [[{index}]].\n")
    found[index] = _note({"tags": ["cast"]}, templates.render("md/index.md", document=document, links=links))
    return found


def _index_title(document: DocumentView) -> str:
    return f"{document.title} (index)" if any(npc.name == document.title for npc in document.npcs) else document.title


def _note(matter: dict[str, object], body: str) -> str:
    return f"---\n{yaml.safe_dump(matter, sort_keys=False, allow_unicode=True, width=2**20)}---\n\n{body}"
