"""Listing and checking a campaign."""

import re
from collections.abc import Iterator, Mapping

from npcgen.app.campaign.adding import party_of
from npcgen.app.campaign.context import Context
from npcgen.cards.notation import parse_card
from npcgen.errors import NpcgenError, choose
from npcgen.inputs.text import read_text
from npcgen.model.npc import Npc
from npcgen.render.style import PAPERS, SYSTEMS
from npcgen.store.campaign.index import Summary
from npcgen.store.campaign.settings import SETTINGS
from npcgen.t13.experience import TIERS
from npcgen.words import fold


def search(context: Context, text: str, filters: Mapping[str, str | None]) -> list[Summary]:
    """Plots and then NPCs, by name, that hold every word of the text and pass every filter."""
    rules, wanted = context.rules, {name: value for name, value in filters.items() if value}
    known = {
        "kind": ("npc", "plot"),
        "type": rules.types,
        "age": rules.ages,
        "experience": TIERS,
        "genre": rules.genres,
    }
    known["power"] = [*rules.power_levels, "converted"]
    plot = context.plot(wanted.pop("plot")).id if "plot" in wanted else None
    role = fold(wanted.pop("role", ""))
    facts = {
        name: parse_card(it) if name == "card" else choose(f"--{name}", it, known[name]) for name, it in wanted.items()
    }
    words = fold(text).split()

    def fits(it: Summary) -> bool:
        if plot and it.id not in (plot, *context.folder.summaries[plot].refers_to) and plot not in it.refers_to:
            return False
        if role not in fold(it.role) or any(
            (it.facts | {"kind": it.kind}).get(name) != value for name, value in facts.items()
        ):
            return False
        searched = fold(f"{it.name} {it.facts.get('archetype', '')} {it.text}") if words else ""
        return all(word in searched for word in words)

    return sorted(filter(fits, context.folder.summaries.values()), key=lambda it: (it.kind != "plot", fold(it.name)))


def faults(context: Context) -> list[str]:
    return list(dict.fromkeys([*_settings_faults(context), *_entry_faults(context), *context.folder.faults]))


def _settings_faults(context: Context) -> Iterator[str]:
    settings, path = context.settings, context.folder.path / SETTINGS
    chosen = [("genre", settings.genre, context.rules.genres), ("system", settings.system, SYSTEMS)]
    chosen += [("paper", settings.paper, PAPERS), *(("avoid", it, context.rules.themes) for it in settings.avoid or ())]
    for key, typed, known in chosen:
        try:
            choose(f"'{key}'", typed or next(iter(known)), known)
        except NpcgenError as error:
            yield f"{path}:{_line_of(key, read_text(path))}: {error}"
    try:
        party_of(context)
    except NpcgenError as error:
        yield str(error)


def _entry_faults(context: Context) -> Iterator[str]:
    folder = context.folder
    for key, summary in folder.summaries.items():
        path = folder.path / summary.file
        try:
            entry = folder.get(key)
        except NpcgenError:
            continue  # it is among the folder's own faults
        for missing in (it for it in summary.refers_to if it not in folder.summaries):
            line = _line_of(missing, read_text(path))
            advice = "Restore them, or remove the reference."
            yield f"{path}:{line}: {summary.name} refers to '{missing}', who is not in the campaign. {advice}"
        if isinstance(entry, Npc) and (old := entry.name_forms.get("full", entry.name)) != entry.name:
            users = [it.name for it in context.referring_to(key)]
            if users:
                advice = f'Run: npcgen edit {folder.path} {key} --set name="{entry.name}"'
                line = _line_of("name", read_text(path))
                yield f"{path}:{line}: {users[0]} still knows {entry.name} as {old}. {advice}"


def _line_of(word: str, text: str) -> int:
    found = re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text)
    return text.count("\n", 0, found.start() if found else 0) + 1
