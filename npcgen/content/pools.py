"""Written entries, checked and turned into pools of lines."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from npcgen.content.layers import WRITING
from npcgen.content.lines import ANY, OTHER, Line, Pools
from npcgen.content.schema import KINDS, AnnexEntry, Entry, RoleEntry, SecretEntry, TieEntry, TradeEntry
from npcgen.content.written import Path, branches, entries_under, slot_faults, texts_in
from npcgen.inputs.faults import Fault, unknown
from npcgen.model.rules import Rules

UNTAGGED_AGES = ("young-adult+",)
GROWN_ONLY_THEME = "romance"

_INNER_QUOTES = str.maketrans("“”", "‘’")  # a quote is printed within double marks


class PoolBuilder:
    """Builds the pools of one genre, or the shared ones."""

    def __init__(self, genre: str, writing: dict[str, Any], rules: Rules, faults: list[Fault]) -> None:
        self._genre, self._tree, self._rules, self._faults = genre, writing.get(genre, {}), rules, faults
        # Any genre's slots and trades pass here; `npcgen check` finds those that a genre cannot fill.
        in_reach = writing.values()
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
        for kind, (shape, keyed_by) in KINDS.items():
            keys = [key for sort in keyed_by for key in self._keys[sort]]
            written, path = self._tree.get(kind, {}), (WRITING, self._genre, kind)
            for found in entries_under(written, path, shape, " or ".join(keyed_by), keys, self._faults):
                self._add(kind, *found)
        return {key: tuple(pool) for key, pool in self._pools.items()}

    def _add(self, kind: str, key: str, name: str, entry: Entry, path: Path) -> None:
        self._check_text(entry, kind, path)
        ages = frozenset([ANY]) if kind == "word" else self._ages(entry, path)
        line = Line(f"{self._genre}.{kind}.{key}.{name}", entry.text, ages, self._tags(entry, path))
        line = self._with_traits(line, entry, path)
        if kind == "quote":
            line = line._replace(text=line.text.translate(_INNER_QUOTES))
        match entry:
            case SecretEntry():
                line = line._replace(hook=entry.hook)
            case AnnexEntry():
                line = line._replace(name=entry.name, root=entry.root or key, channel=entry.channel)
                self._faults += unknown((*path, "root"), "Root Facet", line.root, self._rules.facets)
                line = line._replace(umbrals=entry.umbrals, nimbeds=entry.nimbeds)
                for facet in (entry.channel, *entry.umbrals, *entry.nimbeds):
                    self._faults += unknown(path, "Facet", facet, self._rules.facets)
            case TieEntry():
                line = line._replace(name=entry.label, hook=entry.back)
            case TradeEntry():
                line = line._replace(name=name, also=entry.also)
            case RoleEntry():
                self._add_parts_of_role(entry, line, path)
        self._pools[kind, key].append(line)

    def _add_parts_of_role(self, entry: RoleEntry, role: Line, path: Path) -> None:
        """A role's own lines become pools under the role's id."""
        if bool(entry.secret) != bool(entry.hook):
            self._faults.append(Fault(path, "a role's 'secret' and 'hook' go together. Give both or neither."))
        parts = [
            ("figure", "", entry.figure),
            ("dress", "", entry.dress),
            ("quote", "", entry.quote.translate(_INNER_QUOTES)),
            ("secret", "", entry.secret),
        ]
        parts += [("task", f"-{number}", task) for number, task in enumerate(entry.tasks, 1)]
        for kind, number, text in parts:
            if text:
                hook = entry.hook if kind == "secret" else ""
                part = Line(f"{role.id}.{kind}{number}", text, role.ages, role.tags, hook)
                self._pools[kind, role.id].append(part)

    def _check_text(self, entry: Entry, kind: str, path: Path) -> None:
        if not entry.text.strip():
            self._faults.append(Fault(path, "this line has no text."))
        slots = {*self._slots, OTHER} if isinstance(entry, TieEntry) else self._slots
        for place, text in texts_in(entry):
            takes_slots = kind not in ("word", "trade") and place[0] != "name"
            self._faults += slot_faults((*path, *place), text, slots if takes_slots else ())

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

    def _with_traits(self, line: Line, entry: Entry, path: Path) -> Line:
        known, traits = self._rules.ruled_out_by, frozenset(map(str.lower, entry.traits))
        for trait in sorted(traits):
            self._faults += unknown((*path, "traits"), "trait", trait, known)
        rules_out = frozenset(known[trait] for trait in traits if trait in known)
        return line._replace(traits=self._shared(traits), rules_out=self._shared(rules_out))

    def _shared(self, values: frozenset[str]) -> frozenset[str]:
        """One object for equal sets, which halves the time that the cache takes to load."""
        return self._sets.setdefault(values, values)
