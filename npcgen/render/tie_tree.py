"""A circle of ties drawn as a tree, which stays legible with a dozen people where a ring would not."""

from collections.abc import Sequence

from npcgen.render.diagram import Diagram, Edge, Node, shortened
from npcgen.render.views.npc import NpcView

# In points.
_WIDEST_NODE, _NODE_HEIGHT, _GAP, _ROW = 96, 14, 4, 38
_LETTER = 4.7

Ties = dict[str, dict[str, str]]  # by the id at each end, the word for the tie


def tie_tree(circle: Sequence[NpcView], width: float) -> Diagram:
    """The most central person is at the top. A tie that closes a loop is drawn straight across."""
    ties: Ties = {npc.id: {} for npc in circle}
    for npc in circle:
        for row in (row for row in npc.rows if row.link in ties):
            ties[npc.id][row.link] = ties[row.link][npc.id] = row.tie
    depths, parents = min((_spread_from(npc.id, ties) for npc in circle), key=lambda tree: max(tree[0].values()))
    columns: dict[str, float] = {}
    leaves = _place(next(iter(depths)), parents, columns, 0)
    pitch = min(width / leaves, _WIDEST_NODE + _GAP)
    left, letters = (width - pitch * (leaves - 1)) / 2, int((pitch - _GAP) / _LETTER)
    nodes = {
        npc.id: Node(
            round(left + pitch * columns[npc.id], 1),
            _NODE_HEIGHT / 2 + 1 + _ROW * depths[npc.id],
            npc.name if len(npc.name) <= letters else shortened(npc.name.split()[0], letters),
            "",
            npc.accent,
            npc.id,
        )
        for npc in circle
    }
    order = list(depths)
    edges = [
        _edge(nodes[upper], nodes[lower], shortened(word, letters), branch=parents.get(lower) == upper)
        for upper in order
        for lower, word in ties[upper].items()
        if order.index(upper) < order.index(lower)
    ]
    height = _ROW * max(depths.values()) + _NODE_HEIGHT + 2
    return Diagram(width, height, list(nodes.values()), edges, round(pitch - _GAP, 1), _NODE_HEIGHT)


def _spread_from(root: str, ties: Ties) -> tuple[dict[str, int], dict[str, str]]:
    """Each person's depth below the root, and the person above them."""
    depths, parents, waiting = {root: 0}, {}, [root]
    for upper in waiting:
        for lower in (it for it in ties[upper] if it not in depths):
            depths[lower], parents[lower] = depths[upper] + 1, upper
            waiting.append(lower)
    return depths, parents


def _place(person: str, parents: dict[str, str], columns: dict[str, float], first: int) -> int:
    """Centre them over those below them, from the column `first` on, and give the next free column."""
    free = first
    for lower in (lower for lower, upper in parents.items() if upper == person):
        free = _place(lower, parents, columns, free)
    free = max(free, first + 1)
    columns[person] = (first + free - 1) / 2
    return free


def _edge(upper: Node, lower: Node, label: str, *, branch: bool) -> Edge:
    if branch:
        return Edge(upper, lower, label, lower.x, lower.y - _NODE_HEIGHT / 2 - 8.5, bend=upper.y + _NODE_HEIGHT / 2 + 5)
    return Edge(upper, lower, label, (upper.x + lower.x) / 2, (upper.y + lower.y) / 2)
