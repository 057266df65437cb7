"""Cuts a text into blocks, each with a name, its scores and the rest of its lines."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from npcgen.convert.text.anchors import Anchor, find_anchors
from npcgen.convert.text.headers import header
from npcgen.convert.text.lines import Line
from npcgen.convert.text.runs import Run
from npcgen.convert.text.titles import Title, find_title
from npcgen.convert.text.vocabulary import Vocabulary

_LINES_BETWEEN_HALVES = 25


@dataclass(slots=True)
class Block:
    anchor: Anchor
    title: Title | None
    run: Run | None
    hit_dice: bool = False
    crowded: bool = False  # another creature's scores share its line, with no name between
    level: int = 0  # of the heading that names it
    lines: list[Line] = field(default_factory=list)  # without the name and the scores

    @property
    def start(self) -> int:
        return self.title.line if self.title else self.anchor.line


def find_blocks(lines: list[Line], words: Vocabulary, forced: str | None) -> Iterator[tuple[int, Block]]:
    """Each block, with the number of the line where it starts."""
    anchors = find_anchors(lines, words, forced)
    if parted := _one_to_a_line(lines, anchors):
        lines, anchors = parted, find_anchors(parted, words, forced)
    blocks = _titled(lines, anchors, words)
    blocks = sorted([*blocks, *_without_scores(lines, blocks, words)], key=lambda block: block.start)
    floor = 0
    for block, limit in zip(blocks, [*(block.start for block in blocks[1:]), len(lines)], strict=False):
        block.level = lines[block.start].level
        start = block.start if block.title else _first_field(lines, block.start, floor, words)
        floor = _end(lines, block, max(limit, block.anchor.last_line + 1), words)
        block.lines = _remainder(lines, block, start, floor, words)
        yield lines[start].number, block


def _one_to_a_line(lines: list[Line], anchors: list[Anchor]) -> list[Line]:
    """The lines again, if any had to be broken because it held two creatures."""
    cuts: dict[int, list[int]] = {}
    for first, second in pairwise(anchors):
        if first.last_line == second.line and first.hit_dice == second.hit_dice:
            between = lines[second.line].text[first.end : second.start].rstrip(" (:.")
            if not any(map(str.isalpha, between)):
                continue
            cut = max(between.rfind(". "), 0) or max(between.rfind(") "), 0) or between.rfind("; ")
            cuts.setdefault(second.line, []).append(first.end + cut + 1)
    return [
        line._replace(text=text, lead="", cells=()) if at in cuts else line
        for at, line in enumerate(lines if cuts else ())
        for start, end in pairwise([0, *cuts.get(at, ()), len(line.text)])
        if (text := line.text[start:end].strip())
    ]


def _titled(lines: list[Line], anchors: list[Anchor], words: Vocabulary) -> list[Block]:
    blocks: list[Block] = []
    floor = 0
    for anchor in anchors:
        title = find_title(lines, anchor, floor, words) if anchor.line >= floor else None
        last = blocks[-1] if blocks else None
        other_half = last and not (last.run and last.hit_dice) and last.hit_dice != anchor.hit_dice
        if last and other_half and anchor.line - floor < _LINES_BETWEEN_HALVES and _same(title, anchor, floor):
            last.run, last.hit_dice = last.run or anchor.run, True
            last.anchor = last.anchor._replace(last_line=anchor.last_line)
        elif last and anchor.line < floor and last.hit_dice == anchor.hit_dice:
            last.crowded = True
        else:
            blocks.append(Block(anchor, title, anchor.run, anchor.hit_dice))
        floor = anchor.last_line + 1
    return blocks


def _same(title: Title | None, anchor: Anchor, floor: int) -> bool:
    """Whether scores and Hit Dice, which may both be printed, belong to one creature."""
    return title is None or (not title.firm and anchor.line - title.line > 2) or title.line < floor


def _without_scores(lines: list[Line], blocks: list[Block], words: Vocabulary) -> Iterator[Block]:
    """Blocks that begin as d20 blocks do, but whose scores were lost."""
    taken = {at for block in blocks for at in range(block.start, block.anchor.last_line + 1)}
    for at, line in enumerate(lines):
        if at in taken or not at or at - 1 in taken or not header(line.text, words):
            continue
        labels = (words.opening_label(other.text) for other in lines[at + 1 : at + 12])
        if {"Armour", "Hit points"} <= {label.kept_as for label in labels if label}:
            anchor = Anchor(at + 1, 0, at + 1, 0)
            floor = next((above + 1 for above in range(at, max(at - 6, -1), -1) if above in taken), max(at - 5, 0))
            if title := find_title(lines, anchor, floor, words):
                taken.update(range(title.line, at + 2))
                yield Block(anchor, title, None)


def _first_field(lines: list[Line], start: int, floor: int, words: Vocabulary) -> int:
    while start > floor and (words.opening_label(lines[start - 1].text) or header(lines[start - 1].text, words)):
        start -= 1
    return start


def _end(lines: list[Line], block: Block, limit: int, words: Vocabulary) -> int:
    for at in range(block.anchor.last_line + 1, limit):
        line = lines[at]
        own = words.section(line.text) or (line.level and words.is_label(line.text))
        if not own and (line.apart or (line.level and (not block.level or line.level <= block.level))):
            return at
    return limit


def _remainder(lines: list[Line], block: Block, start: int, end: int, words: Vocabulary) -> list[Line]:
    kept = dict(enumerate(lines[start:end], start))
    # Scores are blanked out from the right, so that the places of those still to go hold good.
    for first, last in reversed(block.run.pieces if block.run else ()):
        for at in range(first.line, min(last.line + 1, end)):
            text = kept[at].text
            before = text[: first.start] if at == first.line else ""
            if at != block.start and words.is_label(before):
                before = ""  # `Abilities`, which has nothing left to label
            after = text[last.end :].lstrip(" ,;.*") if at == last.line else ""
            kept[at] = kept[at]._replace(text=before + after, lead="", cells=(), level=0)
    if block.title:
        shared = len(lines[start].text) - len(block.title.rest)
        kept[start] = Line(lines[start].number, kept[start].text[shared:] if block.title.rest else "")
    return [line._replace(text=text) for line in kept.values() if (text := line.text.strip())]
