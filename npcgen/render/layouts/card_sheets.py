"""Two-sided cards of any content, on pages with crop marks."""

from collections.abc import Sequence
from typing import NamedTuple

from npcgen.render.layouts.fitting import GAP, LINE_HEIGHT, Block, Panel, Room, Run, fit
from npcgen.render.layouts.imposition import grid_for, impose
from npcgen.render.printout import POINTS_A_MM, Printout
from npcgen.render.style import CARD_SIZES
from npcgen.words import one_line

PADDING_MM = 3.5

_CORNER_MM = 8.5
_LONGEST_RUNNING_TITLE = 32


class CardText(NamedTuple):
    title: str
    subtitle: str
    card: str
    accent: str
    front: Sequence[Block]
    back: Sequence[Block]
    # How many blocks at the end of each side may go to the other.
    movable_back: int = 0
    movable_front: int = 0


class CardFace(NamedTuple):
    text: CardText
    panel: Panel
    first: bool = False
    ruled: bool = False  # for notes, where there is nothing else to say


def labelled(label: str, text: str, note: str = "") -> Block:
    runs = [Run(f"{label}: ", "sans-bold", "accent"), Run(one_line(text))]
    return Block([*runs, Run(f" {note}", ink="faint")] if note else runs)


def add_cards(texts: Sequence[CardText], size: str, printout: Printout) -> None:
    width, height = CARD_SIZES[size]
    inner_width, inner_height = width - 2 * PADDING_MM, height - 2 * PADDING_MM
    room = Room(inner_width * POINTS_A_MM, inner_height * POINTS_A_MM, _CORNER_MM * POINTS_A_MM)
    grid = grid_for(printout.page, (width, height), printout.style.duplex)
    printout.page = grid.page
    printout.stylesheets.append("cards")
    cards = [card for text in texts for card in _cards_for(text, room)]
    for sides in impose(cards, grid, printout.style.duplex):
        setting = {"padding": PADDING_MM, "corner": _CORNER_MM, "line_height": LINE_HEIGHT, "gap": GAP}
        printout.add("html/cards.html", pages=2 * len(sides), sides=sides, grid=grid, **setting)


def _cards_for(text: CardText, room: Room) -> list[tuple[CardFace, CardFace]]:
    title = one_line(text.title)
    short = title if len(title) <= _LONGEST_RUNNING_TITLE else f"{title[: _LONGEST_RUNNING_TITLE - 1]}…"
    name = Run(short, "serif-bold")
    continued = Block([name, Run(" continued", ink="faint")], ruled=True)
    beside = bool(text.card)
    heading = [
        Block([Run(title, "serif-bold")], scale=1.5, beside_card=beside),
        Block([Run(one_line(text.subtitle), "serif-italic", "accent")], ruled=True, beside_card=beside),
    ]
    back_heading = [Block([name], ruled=True)]

    def fitted(moved: int) -> tuple[list[Panel], list[Panel]]:
        """`moved` blocks go from back to front, or if it is negative, the other way."""
        front_keeps, back_keeps = len(text.front) + min(moved, 0), len(text.back) - max(moved, 0)
        on_front = [*text.front[:front_keeps], *text.back[back_keeps:]]
        on_back = [*text.back[:back_keeps], *text.front[front_keeps:]]
        return fit(heading, on_front, continued, room), fit(back_heading, on_back, continued, room)

    # The last few lines of a crowded side go to the other, if that saves a second card.
    moves = sorted(range(-text.movable_front, text.movable_back + 1), key=abs)
    one_card = (sides for sides in map(fitted, moves) if len(sides[0]) + len(sides[1]) == 2)
    (front, *more_front), (back, *more_back) = next(one_card, None) or fitted(0)
    faces = [CardFace(text, front, first=True), CardFace(text, back, ruled=not text.back)]
    faces += [CardFace(text, panel) for panel in more_front + more_back]
    if len(faces) % 2:
        faces.append(CardFace(text, Panel(back_heading, back.size), ruled=True))
    return list(zip(faces[::2], faces[1::2], strict=True))
