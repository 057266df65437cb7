"""Markdown, styled for a terminal or laid out as plain text."""

from collections.abc import Iterator
from io import StringIO
from typing import ClassVar

from rich import box
from rich.console import Console, ConsoleOptions, RenderableType
from rich.markdown import Heading, Markdown, MarkdownElement, Paragraph, TableElement
from rich.rule import Rule
from rich.table import Table
from rich.theme import Theme

WIDEST = 100

_THEME = Theme(
    {
        "markdown.h1": "bold",
        "markdown.h2": "bold",
        "markdown.h3": "bold cyan",
        "markdown.h4": "bold",
        "markdown.block_quote": "italic",
        "markdown.item.bullet": "cyan",
        "markdown.code": "cyan",
        "rule.line": "cyan",
    }
)


class _RuledHeading(Heading):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        # A rule would cut a long title short.
        if self.tag in ("h1", "h2") and self.text.cell_len < options.max_width - 4:
            yield Rule(self.text, align="left", characters="━" if self.tag == "h1" else "─")
        else:
            yield self.text


class _SuitedParagraph(Paragraph):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        self.text.highlight_regex(r"\w+[♥♦]", "bold red")
        self.text.highlight_regex(r"\w+[♣♠]", "bold")
        yield self.text


class _BoxedTable(TableElement):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        table = Table(box=box.ROUNDED, border_style="dim")
        for cell in self.header.row.cells if self.header and self.header.row else ():
            table.add_column(cell.content, overflow="fold")
        for row in self.body.rows if self.body else ():
            table.add_row(*(cell.content for cell in row.cells))
        yield table


class _Sheet(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = Markdown.elements | {
        "heading_open": _RuledHeading,
        "paragraph_open": _SuitedParagraph,
        "table_open": _BoxedTable,
    }


def as_text(markdown: str, *, styled: bool) -> str:
    screen = Console()
    laid_out = StringIO()
    console = Console(
        file=laid_out,
        width=min(screen.width, WIDEST) if styled else WIDEST,
        force_terminal=styled,
        color_system="standard" if styled and screen.color_system else None,
        theme=_THEME,
    )
    console.print(_Sheet(markdown, hyperlinks=False))
    return "".join(f"{line.rstrip()}\n" for line in laid_out.getvalue().strip("\n").splitlines())
