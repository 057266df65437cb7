"""Finds scores by their labels: `Str 10`, `10 STR`, or a row of labels over a row of numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

from npcgen.convert.text.lines import Line
from npcgen.convert.text.tokens import Token, Tokeniser
from npcgen.convert.text.vocabulary import Vocabulary

_VALUES = ("number", "signed", "dice", "dash", "letter", "bracket")
# How far apart the pieces of one set of scores may be, with a page's footer or another column between.
_LINES_BETWEEN = 3
_CHARACTERS_BETWEEN = 30


@dataclass(slots=True)
class Run:
    """Scores as printed. A label with no tokens had a value that could not be told."""

    values: dict[str, list[Token]]
    pieces: list[tuple[Token, Token]]  # the first and last token of each stretch of text that it takes up
    opens_line: bool
    doubled: int = 0  # how many labels have a second score after them

    @property
    def first(self) -> Token:
        return self.pieces[0][0]

    @property
    def last(self) -> Token:
        return self.pieces[-1][1]

    @property
    def signed(self) -> bool:
        kinds = [{token.kind for token in tokens} for tokens in self.values.values()]
        return any("signed" in some and not some & {"number", "dice"} for some in kinds)


def find_runs(lines: list[Line], words: Vocabulary) -> list[Run]:
    runs: list[Run] = []
    for stretch, opens_line in _stretches(lines, words):
        for piece in _pieces(stretch, opens_line):
            if runs and _goes_on(runs[-1], piece, words):
                runs[-1].values |= piece.values
                runs[-1].pieces += piece.pieces
                runs[-1].doubled += piece.doubled
            elif runs and len(runs[-1].values) < 2:
                runs[-1] = piece
            else:
                runs.append(piece)
    return [run for run in runs if len(run.values) > 1]


def _stretches(lines: list[Line], words: Vocabulary) -> Iterator[tuple[list[Token], bool]]:
    """Tokens with no other word among them, and whether they start a line."""
    tokeniser = Tokeniser(words)
    stretch: list[Token] = []
    opens_line = True
    for index, line in enumerate(lines):
        tokens = list(tokeniser.tokens(line.text, index))
        if stretch and not _crosses(stretch, tokens):
            yield stretch, opens_line
            stretch = []
        opens_line = opens_line or not stretch
        for token in tokens:
            if token.kind != "word":
                stretch.append(token)
                continue
            if stretch:
                yield stretch, opens_line
            stretch, opens_line = [], False
    yield stretch, opens_line


def _crosses(stretch: list[Token], below: list[Token]) -> bool:
    """Whether a stretch goes on into the next line."""
    kinds = [token.kind for token in below if token.kind not in ("filler", "comma")]
    if not kinds or kinds[0] == "bracket" or set(kinds) <= set(_VALUES):
        return True
    last = stretch[-1]
    if last.kind != "label":
        return last.kind == "comma" and kinds[0] == "number" and kinds[1:2] == ["label"]
    if kinds[0] != "label":
        return kinds[0] != "word" and ("label" in kinds or len(stretch) < 3 or stretch[-2].kind != "number")
    # A header may be broken over lines; `Resistance Strong` above one is no part of it.
    alone = len(stretch) == 1 or stretch[-2].line != last.line
    return set(kinds) == {"label"} and (len(kinds) == 1 if alone else stretch[-2].kind == "label")


def _pieces(stretch: list[Token], opens_line: bool) -> Iterator[Run]:
    tokens = [token for token in stretch if token.kind != "filler"]
    at = next((at for at, token in enumerate(tokens) if token.kind == "label"), len(tokens))
    if _numbers_come_first(tokens, at):
        for number, label in pairwise(tokens):
            if label.kind == "label" and number.kind == "number":
                yield Run({label.text: [number]}, [(number, label)], opens_line)
        return
    tokens = [token for token in tokens[at:] if token.kind != "comma"]
    at = 0
    while at < len(tokens):
        labels = _leading(tokens, at, labels=True)
        values = _leading(tokens, at + len(labels), labels=False)
        at += len(labels) + len(values)
        if values and (len(labels) > 2 or len(labels) == 2 == sum(value.kind == "number" for value in values)):
            columns = _columns(values, len(labels))
            by_label = {label.text: column for label, column in zip(labels, columns, strict=True)}
            yield Run(by_label, [(labels[0], values[-1])], opens_line)
        elif values:
            own = _own(values)
            yield Run({labels[-1].text: own}, [(labels[-1], own[-1])], opens_line, _is_doubled(values))


def _leading(tokens: list[Token], start: int, *, labels: bool) -> list[Token]:
    onward = (tokens[at] for at in range(start, len(tokens)))
    return list(takewhile(lambda token: (token.kind == "label") == labels, onward))


def _numbers_come_first(tokens: list[Token], label: int) -> bool:
    if not 0 < label < len(tokens) or tokens[label - 1].kind not in ("number", "signed"):
        return False
    after = tokens[label + 1 : label + 2]
    return not after or after[0].kind == "comma" or (after[0].kind == "number" and tokens[-1].kind == "label")


def _own(values: list[Token]) -> list[Token]:
    """A score and its modifiers, without a second number, which starts something else."""
    numbers = [at for at, value in enumerate(values) if value.kind == "number" and value.text != "0"]
    return values[: numbers[1]] if len(numbers) > 1 else values


def _is_doubled(values: list[Token]) -> bool:
    """A second number is another creature's score, unless it is the first halved, times five, or its modifier."""
    if len(values) < 2 or any(value.kind != "number" for value in values[:2]):
        return False
    first, second = int(values[0].text), int(values[1].text)
    return second not in (first // 2, first * 5, (first - 10) // 2, 10 - first)


def _columns(values: list[Token], count: int) -> list[list[Token]]:
    """The value under each label. None is given unless the numbers fit the labels exactly."""
    bare = [value for value in values if value.kind != "bracket"]
    unsigned = [value for value in bare if value.kind != "signed"]
    top_row = [value for value in bare if value.line == bare[0].line]
    in_turn = bare[:: len(bare) // count] if len(bare) in (2 * count, 3 * count) else []
    for choice in (bare, unsigned, top_row, [value for value in bare if value.kind == "number"], in_turn):
        if len(choice) == count and (choice is bare or choice is top_row or not _mixed(choice, bare)):
            return [[value] for value in choice]
    return [[] for _ in range(count)]


def _mixed(choice: list[Token], bare: list[Token]) -> bool:
    """Whether a modifier is standing in for a score: a bare 0 among signed numbers."""
    return any(value.text == "0" or value.kind == "signed" for value in choice) and len(bare) > len(choice)


def _goes_on(run: Run, piece: Run, words: Vocabulary) -> bool:
    labels = run.values.keys() | piece.values.keys()
    if not any(len({keys.get(label) for label in labels} - {None}) == len(run.values) + len(piece.values)
               for keys in words.keys.values()):  # fmt: skip
        return False
    if piece.first.line == run.last.line:
        return piece.first.start - run.last.end <= _CHARACTERS_BETWEEN
    if run.signed and not piece.signed and not run.opens_line and len(run.values) < 4:
        return False  # saving throws, and then the scores
    near = piece.first.line - run.last.line <= (_LINES_BETWEEN if run.opens_line or len(run.values) > 1 else 1)
    return near and piece.opens_line
