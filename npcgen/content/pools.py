"""Written entries, checked and turned into pools of lines."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

from pydantic import ValidationError

from npcgen.content.layers import SHARED, WRITING
from npcgen.content.lines import ANY, SLOT, Line, Pools
from npcgen.content.schema import KINDS, AnnexEntry, Entry, RoleEntry, SecretEntry, TradeEntry
from npcgen.inputs.faults import Fault, unknown, validation_faults
from npcgen.model.rules import Rules
from npcgen.words import curl_quotes, one_line

Path = tuple[str | int, ...]

UNTAGGED_AGES = ("young-adult+",)
GROWN_ONLY_THEME = "romance"


def tidy(text: str) -> str:
    return curl_quotes(one_line(text))


def branches(tree: Any, path: Path, faults: list[Fault]) -> Iterator[tuple[str, Any]]:
    """A mapping's items, or a fault where something else was written."""
    if isinstance(tree, dict):
        yield from ((str(key), value) for key, value in tree.items())
    else:
        faults.append(Fault(path, f"'{path[-1]}' needs keys with values under it, such as 'my-id: The text.'"))


class PoolBuilder:
    """Builds the pools of one genre, or the shared ones."""

    def __init__(self, genre: str, writing: dict[str, Any], rules: Rules, faults: list[Fault]) -> None:
        self._genre, self._tree, self._rules, self._faults = genre, writing.get(genre, {}), rules, faults
        # Shared lines may use what any genre supplies.
        in_reach = [tree for name, tree in writing.items() if genre == SHARED or name in (genre, SHARED)]
        self._slots = {slot for tree in in_reach for slot, _ in branches(tree.get("word"), ("",), [])}
        trades = (dict(branches(tree.get("trade"), ("",), [])).get(ANY) for tree in in_reach)
        self._keys: dict[str, Collection[str]] = {
            "card": rules.cards,
            "facet": rules.facets,
            "trade": {trade for tree in trades for trade, _ in branches(tree, ("",), [])},
            "any": [ANY],
            "slot": self._slots,
        }
        self._pools: defaultdict[tuple[str, str], list[Line]] = defaultdict(list)
        self._sets: dict[frozenset[str], frozenset[str]] = {}

    def build(self) -> Pools:
        for kind in KINDS.keys() & self._tree.keys():
            path: Path = (WRITING, self._genre, kind)
            keys = {key.casefold(): key for keyed_by in KINDS[kind].keyed_by for key in self._keys[keyed_by]}
            for typed, entries in branches(self._tree[kind], path, self._faults):
                key = keys.get(typed.casefold(), typed)
                self._faults += unknown((*path, typed), " or ".join(KINDS[kind].keyed_by), key, keys.values())
                for name, written in branches(entries, (*path, typed), self._faults):
                    self._add(kind, key, name, written, (*path, typed, name))
        return {key: tuple(pool) for key, pool in sorted(self._pools.items())}

    def _add(self, kind: str, key: str, name: str, written: Any, path: Path) -> None:
        try:
            entry = KINDS[kind].entry.model_validate(written)
        except ValidationError as error:
            self._faults += validation_faults(error, path, KINDS[kind].entry.model_fields)
            return
        self._check_text(entry, kind, path)
        ages = frozenset([ANY]) if kind == "word" else self._ages(entry, path)
        line = Line(f"{self._genre}.{kind}.{key}.{name}", tidy(entry.text), ages, self._tags(entry, path))
        match entry:
            case SecretEntry():
                line = line._replace(hook=tidy(entry.hook))
            case AnnexEntry():
                line = line._replace(name=tidy(entry.name), root=entry.root or key, channel=entry.channel)
                self._faults += unknown((*path, "root"), "Root Facet", line.root, self._rules.facets)
                line = line._replace(umbrals=entry.umbrals, nimbeds=entry.nimbeds)
                for facet in (entry.channel, *entry.umbrals, *entry.nimbeds):
                    self._faults += unknown(path, "Facet", facet, self._rules.facets)
            case TradeEntry():
                line = line._replace(name=name, also=entry.also)
            case RoleEntry():
                self._add_parts_of_role(entry, line, path)
        self._pools[kind, key].append(line)

    def _add_parts_of_role(self, entry: RoleEntry, role: Line, path: Path) -> None:
        """A role's own lines become pools under the role's id."""
        if bool(entry.secret) != bool(entry.hook):
            self._faults.append(Fault(path, "a role's 'secret' and 'hook' go together. Give both or neither."))
        parts = [("dress", "", entry.dress), ("quote", "", entry.quote), ("secret", "", entry.secret)]
        parts += [("task", f"-{number}", task) for number, task in enumerate(entry.tasks, 1)]
        for kind, number, text in parts:
            if text:
                hook = tidy(entry.hook) if kind == "secret" else ""
                part = Line(f"{role.id}.{kind}{number}", tidy(text), role.ages, role.tags, hook)
                self._pools[kind, role.id].append(part)

    def _check_text(self, entry: Entry, kind: str, path: Path) -> None:
        if not entry.text.strip():
            self._faults.append(Fault(path, "this line has no text."))
        for part, written in entry:
            for text in written if isinstance(written, tuple) else [written]:
                if "{" in SLOT.sub("", text) or "}" in SLOT.sub("", text):
                    self._faults.append(Fault((*path, part), "a slot's braces do not match."))
                for slot in SLOT.findall(text):
                    if kind in ("word", "trade") or part == "name":
                        self._faults.append(Fault((*path, part), f"a {kind}'s {part} cannot hold a slot."))
                    self._faults += unknown((*path, part), "slot", slot, self._slots)

    def _ages(self, entry: Entry, path: Path) -> frozenset[str]:
        order = list(self._rules.ages)
        ages: set[str] = set()
        for written in entry.age or UNTAGGED_AGES:
            age = written.lower().removesuffix("+")
            self._faults += unknown((*path, "age"), "age", age, order)
            if age in order:
                ages.update(order[order.index(age) :] if written.endswith("+") else [age])
        if GROWN_ONLY_THEME in map(str.lower, entry.tags):
            ages = {age for age in ages if self._rules.ages[age].grown}
        return self._shared(frozenset(ages))

    def _tags(self, entry: Entry, path: Path) -> frozenset[str]:
        for tag in entry.tags:
            self._faults += unknown((*path, "tags"), "theme", tag.lower(), self._rules.themes)
        return self._shared(frozenset(map(str.lower, entry.tags)))

    def _shared(self, values: frozenset[str]) -> frozenset[str]:
        """One object for equal sets, which halves the time that the cache takes to load."""
        return self._sets.setdefault(values, values)
