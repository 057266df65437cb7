"""Faults that do not stop content from loading, but spoil a deal: repeats, unfillable slots and thin pools."""

from collections.abc import Iterator

from npcgen.content.layers import WRITING
from npcgen.content.library import Library
from npcgen.content.lines import ANY, OTHER, SLOT, Line, Pools
from npcgen.inputs.faults import Fault
from npcgen.model.rules import Rules
from npcgen.words import listed, words_of

Keys = tuple[str, ...]


def audit(library: Library) -> Iterator[Fault]:
    for genre in library.rules.genres:
        pools = library.pools(genre)
        yield from _repeats(pools | library.plot_pools(genre))
        yield from _unfillable(genre, pools)
        yield from _thin_pools(genre, pools, library.rules)
        yield from _missing_for_plots(genre, library)
        if not any(names for style in library.names(genre).values() for names in style.values()):
            yield Fault(("genres", genre), f"{genre} has no names. Add some, or make it 'like' another genre.")


def _path(line: Line) -> tuple[str, ...]:
    return (WRITING, *line.id.split(".")[:4])


def _repeats(pools: Pools) -> Iterator[Fault]:
    first: dict[tuple[str, ...], Line] = {}
    for (kind, _), pool in pools.items():
        for line in pool:
            said = [("text", *words_of(line.text))] * (kind != "trade") + [("name", *words_of(line.name))] * bool(
                line.root
            )
            for key in said:
                if first.setdefault(key, line) is not line:
                    yield Fault(_path(line), f"this has the same {key[0]} as {first[key].id}. Reword or remove one.")


def _unfillable(genre: str, pools: Pools) -> Iterator[Fault]:
    told = {OTHER, *(key for (kind, key), pool in pools.items() if kind == "word" and pool)}
    for line in (line for pool in pools.values() for line in pool):
        for slot in set(SLOT.findall(line.text + line.hook)) - told:
            told.add(slot)
            yield Fault(
                _path(line), f"nothing can fill {{{slot}}} in {genre}. Add a 'word' for it in that genre, or for all."
            )


def _thin_pools(genre: str, pools: Pools, rules: Rules) -> Iterator[Fault]:
    def count(kind: str, keys: Keys, age: str) -> int:
        return sum(age in line.ages for key in keys for line in pools.get((kind, key), ()))

    for age, entry in rules.ages.items():
        fewest = rules.people.fewest_lines if entry.grown else 1
        for kind, keys in _needs(rules):
            short = [key[0] for key in keys if count(kind, key, age) < (fewest if kind in _PORTRAYAL else 1)]
            if short:
                some = listed([*short[:5], *[f"{len(short) - 5} more"] * (len(short) > 5)])
                yield Fault(("genres", genre), f"{genre} has too few '{kind}' lines at age {age} for {some}. Add some.")


_PORTRAYAL = ("role", "quote", "secret", "manner", "want", "figure", "dress")


def _needs(rules: Rules) -> Iterator[tuple[str, list[Keys]]]:
    """Each kind, with the keys that one deal of it may draw on."""
    for kind in ("role", "quote", "secret"):
        yield kind, [(card, ANY) for card in rules.cards]
    for kind in ("manner", "want", "quirk", "flaw", "woe", "resolved", "hobby", "blunder", "skill", "talent", "power"):
        yield kind, [(facet, ANY) for facet in rules.facets]
    for kind in ("figure", "dress", "tie"):
        yield kind, [(ANY,)]


def _missing_for_plots(genre: str, library: Library) -> Iterator[Fault]:
    pools, rules = library.plot_pools(genre), library.rules
    wanted = [("scheme", card) for card in rules.cards]
    wanted += [
        (kind, f"{it} {form}")
        for kind in ("hold", "need", "sway")
        for it in rules.facets
        for form in library.plotting.forms
    ]
    for kind in dict.fromkeys(kind for kind, _ in wanted):
        if lacking := [key for other, key in wanted if other == kind and not pools.get((kind, key))]:
            yield Fault(("genres", genre), f"{genre} has no '{kind}' for {listed(lacking[:8])}. Add one.")
