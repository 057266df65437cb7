"""Where cards lie on the paper, so that each back comes out behind its front."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from npcgen.render.printout import Page

T = TypeVar("T")

# What a printer cannot reach, in millimetres.
_EDGE = 6
_MARK_GAP, _MARK_LENGTH = 1, 4


class Placed(NamedTuple, Generic[T]):
    face: T
    left: float
    top: float
    upside_down: bool = False


class Grid(NamedTuple):
    """Pieces to cut out, edge to edge in the middle of the page. A folded piece holds both faces."""

    page: Page
    card: tuple[float, float]
    across: int = 1  # faces across and down one piece
    down: int = 1

    @property
    def piece(self) -> tuple[float, float]:
        return self.card[0] * self.across, self.card[1] * self.down

    @property
    def shape(self) -> tuple[int, int]:
        return int((self.page.width - 2 * _EDGE) // self.piece[0]), int((self.page.height - 2 * _EDGE) // self.piece[1])

    @property
    def pieces(self) -> int:
        return self.shape[0] * self.shape[1]

    def corner(self, column: float, row: float) -> tuple[float, float]:
        (columns, rows), (width, height) = self.shape, self.piece
        left, top = (self.page.width - columns * width) / 2, (self.page.height - rows * height) / 2
        return round(left + column * width, 2), round(top + row * height, 2)

    def crop_marks(self) -> str:
        """An SVG path of ticks in the margins, in line with every cut."""
        columns, rows = self.shape
        (left, top), (right, bottom) = self.corner(0, 0), self.corner(columns, rows)
        ticks = []
        for x in (self.corner(column, 0)[0] for column in range(columns + 1)):
            ticks += [
                f"M{x} {top - _MARK_GAP:g}v-{_MARK_LENGTH}",
                f"M{x} {bottom + _MARK_GAP:g}v{_MARK_LENGTH}",
            ]
        for y in (self.corner(0, row)[1] for row in range(rows + 1)):
            ticks += [
                f"M{left - _MARK_GAP:g} {y}h-{_MARK_LENGTH}",
                f"M{right + _MARK_GAP:g} {y}h{_MARK_LENGTH}",
            ]
        return "".join(ticks)

    def folds(self) -> str:
        """An SVG path along every fold."""
        columns, rows = self.shape
        (left, top), (right, bottom) = self.corner(0, 0), self.corner(columns, rows)
        upright = [f"M{self.corner(column + 0.5, 0)[0]} {top}V{bottom}" for column in range(columns)]
        level = [f"M{left} {self.corner(0, row + 0.5)[1]}H{right}" for row in range(rows)]
        return "".join(upright if self.across > 1 else level if self.down > 1 else [])


def grid_for(page: Page, card: tuple[float, float], duplex: str) -> Grid:
    upright = page._replace(margin=0)
    if duplex != "fold":
        return Grid(upright, card)
    sideways = Page(page.height, page.width, 0)
    choices = (Grid(upright, card, across=2), Grid(sideways, card, across=2), Grid(upright, card, down=2))
    return max(choices, key=lambda grid: grid.pieces)


def impose(cards: Sequence[tuple[T, T]], grid: Grid, duplex: str) -> Iterator[list[list[Placed[T]]]]:
    """For each leaf of paper, the faces on each side of it that is printed."""
    columns, rows = grid.shape
    for start in range(0, len(cards), grid.pieces):
        fronts, backs = [], []
        for place, (front, back) in enumerate(cards[start : start + grid.pieces]):
            row, column = divmod(place, columns)
            fronts.append(Placed(front, *grid.corner(column, row)))
            if duplex == "long-edge":
                backs.append(Placed(back, *grid.corner(columns - 1 - column, row)))
            elif duplex == "short-edge":
                backs.append(Placed(back, *grid.corner(column, rows - 1 - row), upside_down=True))
            elif grid.across > 1:
                backs.append(Placed(back, *grid.corner(column + 0.5, row)))
            else:
                backs.append(Placed(back, *grid.corner(column, row + 0.5), upside_down=True))
        yield [fronts + backs] if duplex == "fold" else [fronts, backs]
