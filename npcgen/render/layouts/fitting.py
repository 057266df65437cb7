"""Fits text to a card: it shrinks to a legible floor, and then goes on to another face.

Text is measured here from the fonts' own widths, so both engines print the same cards.
"""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from npcgen.render.fonts import Face, text_width

SIZES = (10.0, 9.5, 9.0, 8.5, 8.0, 7.5, 7.0)

# In ems. templates/css/cards.css takes them from here.
LINE_HEIGHT = 1.15
GAP = 0.3

_SLACK = 0.985
# A word with the space after it; a long run without spaces is cut, since it too must wrap.
_WORD = re.compile(r"[^ ]{1,20} *| +")


class Run(NamedTuple):
    text: str
    face: Face = "sans"
    ink: str = "ink"  # or `accent`, or `faint`


class Block(NamedTuple):
    """A paragraph, or, with `cells`, a row of boxes."""

    runs: Sequence[Run] = ()
    scale: float = 1.0
    cells: Sequence[Sequence[Run]] = ()
    ruled: bool = False
    beside_card: bool = False


class Panel(NamedTuple):
    blocks: Sequence[Block]
    size: float
    columns: int = 1  # of boxes


class Room(NamedTuple):
    """In points."""

    width: float
    height: float
    corner: float = 0  # the width that the playing card takes from the heading


def fit(heading: Sequence[Block], body: Sequence[Block], continued: Block, room: Room) -> list[Panel]:
    """One panel in the largest type that fits, or several in the smallest."""
    blocks = [*heading, *body]
    for size in SIZES:
        if sum(_height(block, size, room) for block in blocks) <= room.height:
            return [_panel(blocks, size, room)]
    return [_panel(some, SIZES[-1], room) for some in _flow(deque(blocks), continued, SIZES[-1], room)]


def _panel(blocks: Sequence[Block], size: float, room: Room) -> Panel:
    return Panel(blocks, size, min((_columns(block, size, room) for block in blocks if block.cells), default=1))


def _flow(blocks: deque[Block], continued: Block, size: float, room: Room) -> Iterator[list[Block]]:
    panel: list[Block] = []
    left = room.height
    while blocks:
        block = blocks.popleft()
        if _height(block, size, room) <= left or (block.cells and len(panel) < 2):
            panel.append(block)
            left -= _height(block, size, room)
            continue
        spare = int((left / size - GAP) / (LINE_HEIGHT * block.scale))
        lines = _lines(block, size, room)
        # A short paragraph moves whole; only a long one is worth breaking.
        if spare >= 2 and (len(lines) > 6 or len(panel) < 2) and lines[spare:]:
            panel.append(block._replace(runs=_rejoined(lines[:spare])))
            block = block._replace(runs=_rejoined(lines[spare:]))
        blocks.appendleft(block)
        yield panel
        panel, left = [continued], room.height - _height(continued, size, room)
    yield panel


def _height(block: Block, size: float, room: Room) -> float:
    if block.cells:
        return ceil(len(block.cells) / _columns(block, size, room)) * (size * LINE_HEIGHT + 4) + size * GAP
    lines = len(_lines(block, size, room))
    return size * (lines * LINE_HEIGHT * block.scale + GAP) + (3 if block.ruled else 0)


def _columns(block: Block, size: float, room: Room) -> int:
    widest = max(sum(text_width(run.text, run.face) for run in cell) for cell in block.cells) * size + 4
    rows = ceil(len(block.cells) / max(int(room.width / widest), 1))
    return ceil(len(block.cells) / rows)


def _lines(block: Block, size: float, room: Room) -> list[list[Run]]:
    width = (room.width - (room.corner if block.beside_card else 0)) * _SLACK / (size * block.scale)
    lines: list[list[Run]] = [[]]
    used = 0.0
    for run in block.runs:
        for word in _WORD.findall(run.text):
            if lines[-1] and used + text_width(word.rstrip(" "), run.face) > width:
                lines.append([])
                used = 0
            lines[-1].append(Run(word, run.face, run.ink))
            used += text_width(word, run.face)
    return lines


def _rejoined(lines: list[list[Run]]) -> list[Run]:
    runs: list[Run] = []
    for word in (word for line in lines for word in line):
        if runs and runs[-1][1:] == word[1:]:
            runs[-1] = word._replace(text=runs[-1].text + word.text)
        else:
            runs.append(word)
    return runs
