"""Notes for an Obsidian vault: one for each NPC and plot, and an index that links them."""

import yaml
from markupsafe import Markup

from npcgen.render.style import Style
from npcgen.render.templates import Templates
from npcgen.render.views.document import DocumentView
from npcgen.words import file_stems, one_line


def notes(document: DocumentView, templates: Templates, style: Style) -> dict[str, str]:
    """Each note's text, by the stem of its file."""
    names = {it.id: it.name for it in document.npcs} | {it.id: it.title for it in document.plots}
    *stems, index = file_stems([*names.values(), f"{document.title}{' (index)' * (document.title in names.values())}"])
    stem_of = dict(zip(names, stems, strict=True))
    # A stem holds none of the signs that end a wiki link.
    links = {key: Markup(f"[[{stem}]]") for key, stem in stem_of.items()}
    found = {}
    for plot in document.plots:
        body = templates.render("md/plot.md", plot=plot, style=style, links=links)
        found[stem_of[plot.id]] = _note({"title": one_line(plot.title), "tags": ["plot"]}, body)
    for npc in document.npcs:
        facts = {name: value for name, value in npc.facts.items() if value not in (None, "")}
        matter: dict[str, object] = {"name": one_line(npc.name), "role": one_line(npc.role), **facts, "tags": ["npc"]}
        body = templates.render("md/entry.md", npc=npc, style=style, links=links)
        found[stem_of[npc.id]] = _note(matter, f"{body}\nPart of [[{index}]].\n")
    found[index] = _note({"tags": ["cast"]}, templates.render("md/index.md", document=document, links=links))
    return found


def _note(matter: dict[str, object], body: str) -> str:
    return f"---\n{yaml.safe_dump(matter, sort_keys=False, allow_unicode=True, width=2**20)}---\n\n{body}"
