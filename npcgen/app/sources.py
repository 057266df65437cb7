"""Saved files and folders gathered into one document, and people picked from it by name."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from npcgen.app.dealing import StrPath, paths
from npcgen.content.library import load_library
from npcgen.errors import NpcgenError, OptionError, suggestion
from npcgen.inputs.text import read_source, source_name
from npcgen.model.document import Document, document_of, entries, name_of, with_ids
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.model.rules import Rules
from npcgen.store.campaign.journal import Journal
from npcgen.store.campaign.settings import document_files, load_settings
from npcgen.store.load import Loaded, load_document
from npcgen.words import fold, listed, slug


def load(sources: StrPath | Iterable[StrPath], *, packs: Iterable[StrPath] = ()) -> Document:
    """Read saved files and folders as one document. Any fault in them is an error."""
    document, faults = gather(paths(sources), load_library(paths(packs)).rules)
    if faults:
        raise NpcgenError("\n".join(faults))
    return document


def gather(sources: Sequence[Path], rules: Rules) -> Loaded:
    """All that can be read, and what is wrong with the rest."""
    found: dict[str, Npc | Plot] = {}
    faults: list[str] = []
    for source in sources:
        for document in _documents(source, rules, faults):
            # Someone given twice is printed once; two people with one id are told apart.
            clashes = [it.id for it in entries(document) if found.get(it.id, it) != it]
            for it in entries(with_ids(document, {old: slug(old, found) for old in clashes})):
                key = it.id if found.get(it.id, it) == it else slug(it.id, found)
                found[key] = it if key == it.id else replace(it, id=key)
    return Loaded(document_of(found.values()), faults)


def _documents(source: Path, rules: Rules, faults: list[str]) -> Iterator[Document]:
    if Journal(source).unfinished:
        with Journal(source).locked():  # taking the lock finishes an interrupted change
            pass
    files = document_files(source, load_settings(source)) if source.is_dir() else [source]
    if not files:
        faults.append(f"{source} holds no YAML or JSON files.")
    for file in files:
        try:
            document, found = load_document(read_source(file), source_name(file), rules)
        except NpcgenError as error:
            faults.append(str(error))
        else:
            faults += found
            yield document


def matches(typed: str, names: dict[str, str]) -> list[str]:
    """The ids that `typed` could mean, given each id's name: the closest kind of match that there is."""
    wanted = fold(typed.strip())
    folded = {key: fold(name) for key, name in names.items()}
    return (
        [key for key in names if key == typed]
        or [key for key, name in folded.items() if wanted in (name, fold(key))]
        or [key for key, name in folded.items() if wanted in name.split()]
        or [key for key, name in folded.items() if wanted and (wanted in name or wanted in key)]
    )


def one_match(typed: str, names: dict[str, str]) -> str:
    found = matches(typed, names)
    if not found:
        known = [
            *names.values(),
            *(word for name in names.values() for word in name.split()[:1] if len(names) > 12),
        ]
        raise OptionError(f"There is nobody and nothing here called '{typed}'. {suggestion(typed, known)}".strip())
    if len(found) > 1:
        meant = [f"{names[key]} ({key})" for key in found[:8]] + (["others"] if found[8:] else [])
        raise OptionError(f"'{typed}' could be {listed(meant, 'or')}. Give more of the name, or the id.")
    return found[0]


def only(document: Document, wanted: Sequence[str]) -> Document:
    """Those named, in the order asked; a plot brings its cast. Each item is one name, or several split by commas."""
    if not wanted:
        return document
    by_id = {it.id: it for it in entries(document)}
    names = {key: name_of(it) for key, it in by_id.items()}
    typed = [name for item in wanted for name in ([item] if matches(item, names) else item.split(","))]
    chosen = [key for name in typed for key in matches(name, names) or [one_match(name, names)]]
    return with_their_casts(chosen, by_id.__getitem__, by_id)


def with_their_casts(chosen: Sequence[str], get: Callable[[str], Npc | Plot], present: Container[str]) -> Document:
    """The NPCs and plots chosen, each plot with its parts and its people."""
    keys, seen = list(dict.fromkeys(chosen)), set(chosen)
    for key in keys:
        if isinstance(plot := get(key), Plot):
            wanted = [*plot.parts, *(part.npc for part in plot.cast), *(npc for it in plot.scenes for npc in it.cast)]
            more = [key for key in dict.fromkeys(wanted) if key in present and key not in seen]
            keys += more
            seen.update(more)
    return document_of(map(get, keys))
