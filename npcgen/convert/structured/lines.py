"""The line on which a value starts in JSON text. The YAML parser could say, but is a hundred times slower."""

import json
import re
from bisect import bisect_left
from functools import cached_property
from typing import Any

_BETWEEN = re.compile(r"[\s,:]*")
_DECODER = json.JSONDecoder(strict=False)


class JsonLines:
    """The text must be valid JSON. Each list or object is scanned once, and only when it is asked about."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._children: dict[int, dict[Any, int]] = {}

    def find(self, path: tuple[Any, ...], start: int = 0) -> int:
        start = self._skip(start)
        for step in path:
            if start not in self._children:
                self._children[start] = self._scan(start)
            if step not in self._children[start]:
                break
            start = self._children[start][step]
        return self.line_at(start)

    def line_at(self, offset: int) -> int:
        return bisect_left(self._line_ends, offset) + 1

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer("\n", self._text)]

    def _scan(self, start: int) -> dict[Any, int]:
        opening, offset = self._text[start], self._skip(start + 1)
        children: dict[Any, int] = {}
        while opening in "[{" and self._text[offset] not in "]}":
            key = len(children)
            if opening == "{":
                key, offset = _DECODER.raw_decode(self._text, offset)
            children[key] = self._skip(offset)
            offset = self._skip(_DECODER.raw_decode(self._text, children[key])[1])
        return children

    def _skip(self, offset: int) -> int:
        found = _BETWEEN.match(self._text, offset)
        return found.end() if found else offset
