"""Lines of text, and a dealer that does not repeat them."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from npcgen.chance import Stream
from npcgen.errors import NpcgenError
from npcgen.words import capital

ANY = "any"
OTHER = "other"  # in a tie, the slot for the person at its far end
SLOT = re.compile(r"\{([^{}]*)\}")

_BLIND_DRAWS = 3


class Line(NamedTuple):
    id: str
    text: str
    ages: frozenset[str]
    tags: frozenset[str] = frozenset()
    hook: str = ""  # or a tie as told from its other end
    name: str = ""
    root: str = ""
    channel: str = ""
    umbrals: tuple[str, ...] = ()
    nimbeds: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    traits: frozenset[str] = frozenset()
    rules_out: frozenset[str] = frozenset()  # traits that its NPC's other lines should not have
    entry: Any = None  # for plots: all that was written, in the shape of its kind


Pools = dict[tuple[str, str], tuple[Line, ...]]  # by kind and key
NameStyles = dict[str, dict[str, tuple[str, ...]]]  # by style, then `she`, `he`, `they` or `family`


class LineDealer:
    """Deals each line once, and again only when nothing else is left that fits."""

    def __init__(self, pools: Pools, avoid: Collection[str] = (), used: Iterable[str] = ()) -> None:
        if avoid:
            pools = {key: tuple(line for line in pool if line.tags.isdisjoint(avoid)) for key, pool in pools.items()}
        self.pools = pools
        self._used = set(used)
        self._held: set[str] = set()
        self._ruled_out: set[str] = set()
        self._spent: set[tuple[str, str, str]] = set()

    def start_hand(self, held: Iterable[str] = ()) -> None:
        """Begin on another NPC, who is never dealt a line that they hold already."""
        self._held = set(held)
        self._used |= self._held
        self._ruled_out = {trait for it in self._held for line in self._with_id(it) for trait in line.rules_out}

    def rule_out(self, traits: Iterable[str]) -> None:
        """For the rest of this hand."""
        self._ruled_out.update(traits)

    def deal(self, kind: str, keys: Sequence[str], age: str, stream: Stream) -> Line | None:
        """An unused line from the first of the keys that has one."""
        line = self.deal_unused(kind, keys, age, stream)
        if line is None:
            for key in keys:
                self._spent.discard((kind, key, age))
                self._used -= {line.id for line in self.pools.get((kind, key), ()) if age in line.ages}
            self._used |= self._held
            line = self.deal_unused(kind, keys, age, stream)
        return line

    def deal_unused(self, kind: str, keys: Sequence[str], age: str, stream: Stream) -> Line | None:
        """A line that is at odds with the hand is dealt only for want of any other: a repeat is worse."""
        at_odds = None
        for key in keys:
            pool = self.pools.get((kind, key))
            if not pool or (kind, key, age) in self._spent:
                continue
            line = self._unused(pool, age, stream)
            if line is None:
                self._spent.add((kind, key, age))
            elif self._suits(line):
                return self.take(line)
            at_odds = at_odds or line
        return at_odds and self.take(at_odds)

    def text_of(self, line_id: str) -> str:
        return self._with_id(line_id)[0].text

    def _with_id(self, line_id: str) -> list[Line]:
        """Empty for a line that has since been removed or avoided."""
        kind, _, rest = line_id.partition(".")[2].partition(".")
        return [line for line in self.pools.get((kind, rest.partition(".")[0]), ()) if line.id == line_id]

    def has_unused(self, kind: str, key: str) -> bool:
        return any(line.id not in self._used for line in self.pools.get((kind, key), ()))

    @property
    def held(self) -> tuple[str, ...]:
        return tuple(sorted(self._held))

    def deal_for_age_alone(self, kind: str, key: str, age: str, stream: Stream) -> Line | None:
        """An unused line that was written for this age and no other."""
        pool = tuple(line for line in self.pools.get((kind, key), ()) if len(line.ages) == 1)
        line = self._unused(pool, age, stream) if pool else None
        return self.take(line) if line and self._suits(line) else None

    def deal_in_order(self, kind: str, key: str, age: str, count: int) -> list[Line]:
        """The first unused lines of a pool, as they were written."""
        fitting = [line for line in self.pools.get((kind, key), ()) if age in line.ages]
        return [self.take(line) for line in [line for line in fitting if line.id not in self._used][:count]]

    def take(self, line: Line) -> Line:
        self._used.add(line.id)
        self._held.add(line.id)
        self._ruled_out |= line.rules_out
        return line

    def require(self, kind: str, keys: Sequence[str], age: str, stream: Stream) -> Line:
        line = self.deal(kind, keys, age, stream)
        if line is None:
            wanted = f"'{kind}' line for {keys[0]} at age {age}"
            raise NpcgenError(f"There is no {wanted}. Avoid fewer themes, or add one in a pack.")
        return line

    def _suits(self, line: Line) -> bool:
        return self._ruled_out.isdisjoint(line.traits)

    def _unused(self, pool: tuple[Line, ...], age: str, stream: Stream) -> Line | None:
        # Drawing blind is quick, and gives the same line at another age wherever it still fits.
        for _ in range(_BLIND_DRAWS):
            line = pool[stream.below(len(pool))]
            if age in line.ages and line.id not in self._used and self._suits(line):
                return line
        left = [line for line in pool if age in line.ages and line.id not in self._used]
        suiting = [line for line in left if self._suits(line)]
        return stream.choice(suiting or left) if left else None

    def fill(self, text: str, stream: Stream, fillings: dict[str, str] | None = None) -> str:
        """Fill the slots with dealt words. Texts that share `fillings` get the same ones."""
        if "{" not in text:
            return text
        words = {} if fillings is None else fillings
        for slot in SLOT.findall(text):
            if slot not in words:
                words[slot] = self._word(slot, stream)
        return fill_slots(text, words)

    def _word(self, slot: str, stream: Stream) -> str:
        line = self.deal("word", (slot,), ANY, stream)
        if line is None:  # a pack may have so few words that one NPC must use one twice
            self._held -= {word.id for word in self.pools.get(("word", slot), ())}
        return (line or self.require("word", (slot,), ANY, stream)).text


_SLOT_IN_CONTEXT = re.compile(r"((?:^|[.!?]”? )[“‘]?)?\{([^{}]*)\}(’s\b)?")


def fill_slots(text: str, words: Mapping[str, str], *, clause: bool = False) -> str:
    """Put words in slots, minding capitals and the possessive of a plural. A clause starts no sentence."""

    def filled(found: re.Match[str]) -> str:
        opening, slot, possessive = found.groups()
        word = words[slot]
        if possessive:
            word += "’" if word.endswith("s") and not word.endswith("ss") else possessive
        return word if opening is None or (clause and not opening) else opening + capital(word)

    return _SLOT_IN_CONTEXT.sub(filled, text)
