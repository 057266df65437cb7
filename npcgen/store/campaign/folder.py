"""A campaign's files, as one command sees them while it holds the lock."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha1
from pathlib import Path

from npcgen.errors import NpcgenError
from npcgen.inputs.text import decode, read_bytes, stamp_of
from npcgen.model.document import document_of, entries
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.model.rules import Rules
from npcgen.store import dump
from npcgen.store.campaign.index import Index, Summary, summary_of
from npcgen.store.campaign.journal import Edit, Journal
from npcgen.store.campaign.settings import SETTINGS, USUAL_PARTY, Settings, document_files
from npcgen.store.load import Loaded, load_document
from npcgen.words import file_stems

Entry = Npc | Plot


_recent: deque[tuple[bytes, str, Rules, Loaded]] = deque(maxlen=16)


def _loaded(data: bytes, name: str, rules: Rules) -> Loaded:
    """The web page reads the same few files at every click, and parsing is most of what that costs."""
    for known_data, known_name, known_rules, loaded in tuple(_recent):
        if known_rules is rules and (known_name, known_data) == (name, data):
            return loaded
    loaded = load_document(decode(data), name, rules)
    _recent.append((data, name, rules, loaded))
    return loaded


@contextmanager
def opened(path: Path, settings: Settings, rules: Rules) -> Iterator["Folder"]:
    journal = Journal(path)
    with journal.locked():
        folder = Folder(path, settings, rules, journal)
        try:
            yield folder
        finally:
            folder.save_index()


class Folder:
    def __init__(self, path: Path, settings: Settings, rules: Rules, journal: Journal) -> None:
        self.path, self.journal, self._rules = path, journal, rules
        self.summaries: dict[str, Summary] = {}  # by id
        self.faults: list[str] = []
        self._index = Index(path)
        self._read: dict[str, tuple[bytes, dict[str, Entry]]] = {}
        self._names = [file.relative_to(path).as_posix() for file in document_files(path, settings)]
        for name in self._names:
            for summary in self._summaries_in(name):
                first = self.summaries.setdefault(summary.id, summary)
                if first is not summary:
                    clash = f"the id '{summary.id}' is already used in {path / first.file}"
                    self.faults.append(f"{path / name}:1: {clash}. Give one of them another.")

    def _summaries_in(self, name: str) -> list[Summary]:
        stamp = stamp_of(self.path / name)
        known = self._index.get(name, stamp)
        if known is not None:
            return known
        faults_before = len(self.faults)
        found = [summary_of(entry, name) for entry in self._entries_in(name)]
        if len(self.faults) == faults_before:  # a faulty file is read, and named, every time
            self._index.put(name, stamp, found)
        return found

    def _entries_in(self, name: str) -> list[Entry]:
        try:
            if not (self.path / name).resolve().is_relative_to(self.path.resolve()):
                raise NpcgenError(f"{self.path / name} is a link to a file outside the campaign. Copy the file in.")
            data = read_bytes(self.path / name)
            document, faults = _loaded(data, str(self.path / name), self._rules)
        except NpcgenError as error:
            self.faults.append(str(error))
            return []
        self.faults += faults
        found = list(entries(document))
        self._read[name] = (data, {entry.id: entry for entry in reversed(found)})
        return found

    def get(self, key: str) -> Entry:
        name = self.summaries[key].file
        if name not in self._read:
            self._entries_in(name)
        if key not in self._read.get(name, (b"", {}))[1]:  # it loaded before, under other rules
            raise NpcgenError(self.faults[-1] if self.faults else f"{self.path / name} has changed. Try again.")
        return self._read[name][1][key]

    def bytes_of(self, key: str) -> bytes:
        """The file that holds this id, as it was read."""
        self.get(key)
        return self._read[self.summaries[key].file][0]

    def version_of(self, key: str) -> str:
        return sha1(self.bytes_of(key), usedforsecurity=False).hexdigest()

    @property
    def taken(self) -> set[str]:
        """What a new id may not be. A broken file's name counts, so that it is never overwritten."""
        return {*self.summaries, *(Path(name).stem.lower() for name in (*self._names, SETTINGS, USUAL_PARTY))}

    def commit(
        self,
        what: str,
        saved: Iterable[Entry] = (),
        removed: Iterable[str] = (),
        edited: Mapping[str, bytes] | None = None,
    ) -> None:
        """Add or change `saved`, and remove some ids. `edited` are files that the narrator has rewritten."""
        saved = list(saved)
        new = [entry for entry in saved if entry.id not in self.summaries]
        stems = file_stems((entry.id for entry in new), self.taken, between="-")
        created = {f"{stem}.yaml": entry for stem, entry in zip(stems, new, strict=True)}
        edits = {name: Edit(None, dump.to_yaml(document_of([entry]))) for name, entry in created.items()}
        edits |= {name: Edit(self._read[name][0], data) for name, data in (edited or {}).items()}
        changes: dict[str, Entry | None] = {
            it.id: it for it in saved if it.id in self.summaries and it != self.get(it.id)
        }
        by_file: dict[str, dict[str, Entry | None]] = {}
        for key, change in (changes | dict.fromkeys(removed)).items():
            by_file.setdefault(self.summaries[key].file, {})[key] = change
        for name, file_changes in by_file.items():
            before = self.bytes_of(next(iter(file_changes)))
            edits[name] = Edit(before, self._rewritten(name, file_changes, (edited or {}).get(name, before)))
        self.journal.commit(what, edits)
        self._names += created
        for name, entry in created.items():
            self.summaries[entry.id] = summary_of(entry, name)
            self._index.put(name, stamp_of(self.path / name), [self.summaries[entry.id]])
        for name in edits.keys() - created.keys():
            del self._read[name]

    def reread(self, name: str, data: bytes) -> list[Entry]:
        """Take the narrator's rewriting of a file as what it holds, ahead of committing it."""
        document, faults = _loaded(data, str(self.path / name), self._rules)
        if faults:
            raise NpcgenError("\n".join(faults))
        self._read[name] = (self._read[name][0], {entry.id: entry for entry in entries(document)})
        return list(entries(document))

    def _rewritten(self, name: str, changes: Mapping[str, Entry | None], base: bytes) -> bytes | None:
        """The file's new bytes, or None if nobody is left in it."""
        held = self._read[name][1]
        if base == dump.to_yaml(document_of(held.values())):  # never touched by hand, so there is nothing to preserve
            left = [entry for entry in (held | dict(changes)).values() if entry]
            return dump.to_yaml(document_of(left)) if left else None
        from npcgen.store.campaign.patching import Change, patched

        patches = [
            Change(f"{self.summaries[key].kind}s", dump.to_data(held[key]), dump.to_data(new) if new else None)
            for key, new in changes.items()
        ]
        after = patched(base, str(self.path / name), patches)
        if after:  # never write what would not load
            _loaded(after, str(self.path / name), self._rules)
        return after

    def save_index(self) -> None:
        self._index.save(self._names)
