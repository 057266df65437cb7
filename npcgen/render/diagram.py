"""People round a ring, and the ties between them: the geometry of a diagram that a template draws."""

from collections.abc import Iterator, Sequence
from math import pi, sin
from typing import NamedTuple

from npcgen.render.views.npc import NpcView
from npcgen.render.views.plot import PlotView

MOST_PEOPLE = 16

# In points.
_NODE_WIDTH, _NODE_HEIGHT = 96, 26
_LONGEST_LABEL = 20
_LABEL_WIDTH, _LABEL_HEIGHT = 46, 11
_PLACES_ALONG = (0.5, 0.4, 0.6, 0.32, 0.68, 0.25, 0.75)


class Node(NamedTuple):
    x: float
    y: float
    name: str
    caption: str
    accent: str
    id: str


class Edge(NamedTuple):
    start: Node
    end: Node
    label: str
    x: float
    y: float
    bend: float | None = None  # the height at which it runs level, if it is not straight


class Diagram(NamedTuple):
    width: float
    height: float
    nodes: Sequence[Node]
    edges: Sequence[Edge]
    node_width: float = _NODE_WIDTH
    node_height: float = _NODE_HEIGHT


def circles(npcs: Sequence[NpcView]) -> Iterator[list[NpcView]]:
    """The groups that ties hold together, each in an order that keeps tied people near each other."""
    unseen = {npc.id: npc for npc in npcs}
    for first in npcs:
        circle, waiting = [], [first.id]
        while waiting:
            if npc := unseen.pop(waiting.pop(), None):
                circle.append(npc)
                waiting += [row.link for row in npc.rows if row.label == "Tie"]
        if len(circle) > 1:
            yield circle


def plot_diagram(plot: PlotView, width: float) -> Diagram:
    return ties_diagram(
        [(it.npc, it.side if it.part == it.side else f"{it.part}, {it.side}") for it in plot.cast], width
    )


def ties_diagram(people: Sequence[tuple[NpcView, str]], width: float) -> Diagram:
    """`people` come with their captions. Past `MOST_PEOPLE`, lines could not be followed, so the rest are left out."""
    people = people[:MOST_PEOPLE]
    rows = (len(people) + 1) // 2
    height = max(rows, 3) * (_NODE_HEIGHT + (26 if rows < 5 else 12))
    nodes = {}
    for place, (npc, caption) in enumerate(people):
        # Down the left side and up the right, in even rows that bow outwards.
        left = place < rows
        row, count = (place, rows) if left else (len(people) - 1 - place, len(people) - rows)
        along = row / (count - 1) if count > 1 else 0.5
        reach = (width - _NODE_WIDTH - 2) / 2 * (0.55 + 0.45 * sin(along * pi) if count > 2 else 0.8)
        x, y = width / 2 + (-reach if left else reach), _NODE_HEIGHT / 2 + 1 + along * (height - _NODE_HEIGHT - 2)
        nodes[npc.id] = Node(round(x, 1), round(y, 1), shortened(npc.name), shortened(caption, 24), npc.accent, npc.id)
    edges: dict[frozenset[str], Edge] = {}
    for npc, _ in people:
        for tie in (it for it in npc.rows if it.link in nodes and frozenset((npc.id, it.link)) not in edges):
            edges[frozenset((npc.id, tie.link))] = _edge(nodes[npc.id], nodes[tie.link], tie.tie, nodes, edges)
    return Diagram(width, height, list(nodes.values()), list(edges.values()))


def _edge(start: Node, end: Node, label: str, nodes: dict[str, Node], others: dict[frozenset[str], Edge]) -> Edge:
    """With its label at the first place along it that is clear of the people and the other labels."""
    places = [(start.x + (end.x - start.x) * along, start.y + (end.y - start.y) * along) for along in _PLACES_ALONG]

    def clashes(place: tuple[float, float]) -> int:
        x, y = place
        on_people = sum(
            abs(x - it.x) < (_NODE_WIDTH + _LABEL_WIDTH) / 2 and abs(y - it.y) < _NODE_HEIGHT / 2 + 5
            for it in nodes.values()
        )
        return on_people + sum(abs(x - it.x) < _LABEL_WIDTH and abs(y - it.y) < _LABEL_HEIGHT for it in others.values())

    x, y = min(places, key=clashes)
    return Edge(start, end, shortened(label), round(x, 1), round(y, 1))


def shortened(text: str, longest: int = _LONGEST_LABEL) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
