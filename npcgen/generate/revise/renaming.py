"""A new name, followed through every text that uses the old one."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from npcgen.model.document import PROSE, mapped
from npcgen.model.npc import Npc
from npcgen.model.plot import Plot
from npcgen.model.rules import Rules
from npcgen.t13.geometry import geometry, name_forms

E = TypeVar("E", bound=Npc | Plot)


class Renaming:
    def __init__(self, npc: Npc, name: str, others: Collection[str], rules: Rules) -> None:
        """`others` are the names of everyone else, which are left alone even where they share a word."""
        self._npc, self._name, self._rules = npc, name, rules
        old, new = npc.name_forms or name_forms(npc.name, rules), name_forms(name, rules)
        self.old_name = old.get("full", npc.name)
        self._full = {self.old_name: name, npc.name: name}
        # Part of `Adult Red Dragon` is not a name for it.
        is_creature = npc.source is not None and old.get("short") == self.old_name
        family = {self.old_name.split()[-1]: name.split()[-1]} if " " in self.old_name else {}
        self._parts = {} if is_creature else family | {old.get("short", self.old_name): new["short"]}
        self._others = {other: other for other in others if other not in self._full}

    def of_the_npc(self) -> Npc:
        forms = name_forms(self._name, self._rules)
        renamed = self.within(self._npc, close=True)
        return replace(renamed, name=self._name, name_forms=forms, geometry=geometry(forms["short"], self._rules))

    def within(self, entry: E, *, close: bool, namesakes: Collection[str] = ()) -> E:
        """Only those `close` to the NPC can mean them by part of the name, and not by one of the `namesakes`."""
        parts = {old: new for old, new in self._parts.items() if close and old not in namesakes}
        forms = parts | self._full
        forms |= {other: other for other in self._others if any(form in other for form in forms) and " " in other}
        longest_first = sorted(filter(None, forms), key=len, reverse=True)
        pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
        return mapped(
            entry, lambda key, text: pattern.sub(lambda found: forms[found[0]], text) if key in PROSE else text
        )
