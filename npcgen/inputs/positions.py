"""Where in a file a key was written, for error messages."""

from collections.abc import Sequence

import yaml

from npcgen.inputs.data import PlainLoader, respaced

KeyPath = Sequence[str | int]


class LineFinder:
    """Finds the line of a key in YAML or JSON text. Parsing for positions is slow, so it waits to be asked."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._roots: list[yaml.Node] | None = None
        self._keys: dict[yaml.Node, dict[str, tuple[yaml.Node, yaml.Node]]] = {}

    def find(self, path: KeyPath, document: int = 0) -> tuple[int, int]:
        """The line of the last key of the path that is there, and how many keys that is."""
        if self._roots is None:
            try:
                roots = yaml.compose_all(respaced(self._text, "").replace("\t", " "), PlainLoader)
                self._roots = [root for root in roots if not root.tag.endswith(":null")]
            except yaml.YAMLError:
                self._roots = []
        if document >= len(self._roots):
            return 1, 0
        node = self._roots[document]
        line, depth = node.start_mark.line, 0
        for step in path:
            if isinstance(node, yaml.MappingNode):
                found = self._entries(node, str(step))
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                found = [(child, child) for child in node.value[step : step + 1]]
            else:
                break
            if not found:
                break
            line, node, depth = found[0][0].start_mark.line, found[0][1], depth + 1
        return line + 1, depth

    def _entries(self, mapping: yaml.MappingNode, key: str) -> list[tuple[yaml.Node, yaml.Node]]:
        if mapping not in self._keys:  # indexed once, since a long mapping may have a fault under every key
            self._keys[mapping] = {str(entry[0].value): entry for entry in reversed(mapping.value)}
        return [self._keys[mapping][key]] if key in self._keys[mapping] else []
