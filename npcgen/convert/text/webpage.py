"""HTML, as a whole page or in the midst of Markdown, to lines of Markdown."""

import re
from html.parser import HTMLParser

_STRUCTURE = re.compile(r"(?i)<(?:html|body|table|tr|div|p|h[1-6]|li|br|pre|style|script|dl)\b[^<>]*>")
_WHOLE_PAGE = re.compile(r"(?i)<(?:html|body|!doctype)\b")
_COMMENT = re.compile(r"(?s)<!--.*?(?:-->|\Z)")
# The parser is slow on tags that never close, and fails on some declarations and on endless numbers.
_NOT_A_TAG = re.compile(r"<(?!/?[a-zA-Z][^<>]*+>)")
_UNREADABLE = re.compile(r"<[!?][^<>\n]*>|&#\d{9,}")
_HIDDEN = {"script", "style", "title", "nav", "footer", "svg", "select", "button", "noscript", "sup"}
_HEADINGS = {f"h{level}": "#" * level + " " for level in range(1, 7)}
_PARAGRAPHS = {"p", "table", "ul", "ol", "dl", "section", "article", "blockquote", "hr", "pre", *_HEADINGS}
_LINES = {"div", "br", "li", "dt", "dd", "tr", "td", "th", "caption", "header", "summary", *_PARAGRAPHS}
_RUNNING_TEXT = {"p", "li", "td", "th", "dd", *_HEADINGS}
_MOST_LINES_IN_CELL = 4


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """Each line, with its number in the source."""
    if "<!--" in text:
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    if not _STRUCTURE.search(text):
        return list(enumerate(text.split("\n"), 1))
    page = _Page(whole=bool(_WHOLE_PAGE.search(text)))
    page.feed(_NOT_A_TAG.sub("&lt;", _UNREADABLE.sub("", text)))
    page.close()
    page.end_row()
    return page.lines


class _Page(HTMLParser):
    def __init__(self, *, whole: bool) -> None:
        super().__init__()
        self.lines: list[tuple[int, str]] = []
        self._whole = whole
        self._flowing = whole  # whether a line end in the source is only a space
        self._hidden_by = ""
        self._parts: list[str] = []
        self._prefix = ""
        self._number = 1
        self._bold_lead = False
        self._cells: list[int] = []  # where each cell of the open row starts in `lines`

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._hidden_by or tag in _HIDDEN:
            self._hidden_by = self._hidden_by or tag
        elif tag == "br" and self._parts and self._parts[0].lstrip("> ").startswith("|"):
            self._parts.append(" ")  # within a row of a Markdown table
        elif tag in _LINES:
            self._start_line(tag)
        elif tag in ("b", "strong") and not self._parts:
            self._bold_lead = True
        elif tag == "span" and self._parts and len(self._parts[-1]) > 1 and self._parts[-1][-1].isalnum():
            self._parts.append(" ")  # a style sheet would have set them apart

    def handle_endtag(self, tag: str) -> None:
        if self._hidden_by:
            self._hidden_by = "" if tag == self._hidden_by else self._hidden_by
        elif tag in ("b", "strong") and self._bold_lead:
            self._parts = [f"**{''.join(self._parts).strip()}** "] if self._parts else []
            self._bold_lead = False
        elif tag in _LINES and tag != "br":
            self._end_line()
            self._prefix = ""
            self._flowing = self._whole or (self._flowing and tag not in _RUNNING_TEXT and tag != "table")
            if tag in ("tr", "table"):
                self.end_row()

    def handle_data(self, data: str) -> None:
        if self._hidden_by:
            return
        pieces = [re.sub(r"\s+", " ", data)] if self._flowing else data.split("\n")
        for offset, piece in enumerate(pieces):
            if offset:
                self._end_line()
                if offset > 1 and not pieces[offset - 1].strip():
                    self._gap()
            if self._parts or piece.strip():
                self._number = self._number if self._parts else self.getpos()[0] + offset
                self._parts.append(piece)

    def end_row(self) -> None:
        """Make one line of the row, unless the table only lays out the page."""
        self._end_line()
        starts, self._cells = self._cells, []
        cells = [self.lines[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]
        if any(cells) and all(len(cell) <= _MOST_LINES_IN_CELL for cell in cells):
            texts = (" ".join(text.lstrip("#") for _, text in cell).replace("|", "/") for cell in cells)
            self.lines[starts[0] :] = [(self.lines[starts[0]][0], f"|{'|'.join(texts)}|")]

    def _start_line(self, tag: str) -> None:
        self._end_line()
        if tag == "table":
            self._cells = []
        elif tag == "tr":
            self.end_row()
        elif tag in ("td", "th"):
            self._cells.append(len(self.lines))
        if tag in _PARAGRAPHS and not self._cells:
            self._gap()
        self._prefix = _HEADINGS.get(tag, "- " if tag == "li" else self._prefix)
        self._flowing = tag != "pre" and (self._flowing or tag in _RUNNING_TEXT)

    def _end_line(self) -> None:
        if self._parts:
            self.lines.append((self._number, self._prefix + "".join(self._parts).replace("** .", "**.")))
            self._parts, self._prefix = [], ""
        self._bold_lead = False

    def _gap(self) -> None:
        self.lines.append((self._number, ""))
