"""Ties between NPCs who are dealt together, drawn from their Facets."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from npcgen.chance import Stream
from npcgen.content.lines import ANY, OTHER
from npcgen.generate.stock import Stock
from npcgen.model.npc import Npc, Relation
from npcgen.model.rules import Rules


class Link(NamedTuple):
    """A reason for a tie, told first from the end of `one`."""

    kind: str
    key: str
    one: Npc
    other: Npc


def with_ties(cast: Sequence[Npc], stock: Stock) -> list[Npc]:
    """Each NPC after the first of a circle is tied to an earlier one, so every circle hangs together."""
    people = stock.rules.people
    ties: dict[str, list[Relation]] = {npc.id: [] for npc in cast}
    for place, npc in enumerate(cast):
        # A last NPC who would be alone in a circle joins the one before.
        start = min(place, len(cast) - 2) // people.circle * people.circle
        free = [other for other in cast[start:place] if len(ties[other.id]) < people.most_ties]
        if free:
            stream = Stream(stock.seed, "tie", npc.seat)
            stock.lines.start_hand()
            any(_tie(link, ties, stock, stream) for link in _links(npc, free, stock.rules, stream))
    return [replace(npc, relations=(*npc.relations, *ties[npc.id])) if ties[npc.id] else npc for npc in cast]


def _links(npc: Npc, others: Sequence[Npc], rules: Rules, stream: Stream) -> Iterator[Link]:
    """The strongest reasons first, and last a debt or a quarrel with anyone."""
    persona, hitches = npc.persona.facet, _troubles(npc)
    for other in others:
        if other.persona.facet == rules.facets[persona].anti:
            yang, yin = (npc, other) if rules.facets[persona].polarity == "yang" else (other, npc)
            yield Link("rivalry", yang.persona.facet, yang, yin)
    for other in others:
        yield from (Link("shame", facet, npc, other) for facet in _troubles(other) if facet in hitches)
    other = stream.choice(others)
    for one, two in ((npc, other), (other, npc)):
        if one.persona.facet in _troubles(two)[:1]:
            yield Link("leverage", one.persona.facet, one, two)
    shared = {persona, npc.core.facet} & {other.persona.facet, other.core.facet}
    yield from (Link("fellowship", facet, npc, other) for facet in sorted(shared))
    yield Link("tie", ANY, npc, other)


def _troubles(npc: Npc) -> list[str]:
    """A resolved Hitch shames no one, and gives no one a hold."""
    return [hitch.facet for hitch in npc.hitches if not hitch.resolved]


def _tie(link: Link, ties: dict[str, list[Relation]], stock: Stock, stream: Stream) -> bool:
    """Whether there was a line for it. One that suits the younger suits the elder too."""
    age = min(link.one.age, link.other.age, key=list(stock.rules.ages).index)
    deal = stock.lines.deal if link.key == ANY else stock.lines.deal_unused
    line = deal(link.kind, [link.key], age, stream)
    if line is None:
        return False
    fillings: dict[str, str] = {}
    for npc, other, text in ((link.one, link.other, line.text), (link.other, link.one, line.hook)):
        fillings[OTHER] = other.name
        before, name, after = stock.lines.fill(text, stream, fillings).partition(other.name)
        ties[npc.id].append(Relation(other.id, before + name + after.replace(other.name, other.short_name), line.name))
    return True
