"""A document laid out as HTML, in parts that can be printed side by side."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from npcgen.render.fonts import font_faces
from npcgen.render.style import PAPERS, Style
from npcgen.render.templates import Templates
from npcgen.render.tools import Tools
from npcgen.words import one_line

# Nothing is fetched and nothing runs, whatever a pack's template asks for.
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"


# An engine drops a link to an anchor in another chunk, so such links point here until the PDF is bound.
ELSEWHERE = "https://npcgen.invalid/"

POINTS_A_MM = 72 / 25.4

_MOST_PAGES_A_PART = 20
_TAG = re.compile(r"<[^>]*>")
_LONG_WORD = re.compile(r"[^\s&;-]{20}")


class Page(NamedTuple):
    """In millimetres."""

    width: float
    height: float
    margin: float

    @property
    def inner_width(self) -> float:
        return round(self.width - 2 * self.margin, 1)

    @property
    def inner_height(self) -> float:
        return round(self.height - 2 * self.margin, 1)


class Part(NamedTuple):
    """HTML that starts on a new page, and roughly how many pages it takes."""

    html: str
    pages: int = 1


class Mark(NamedTuple):
    """A place that gets a bookmark and a line in the contents."""

    title: str
    note: str = ""


@dataclass
class Printout:
    """A layout fills this in."""

    templates: Templates
    style: Style
    title: str
    user_css: str = ""
    page: Page = field(init=False)
    stylesheets: list[str] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)  # by anchor
    # A booklet's first pages, given the page of each anchor. With them, every page is numbered.
    front: Callable[[Mapping[str, int] | None], str] | None = None

    def __post_init__(self) -> None:
        width, height = PAPERS[self.style.paper]
        self.page = Page(width, height, 8 if width < 200 else 13)

    def render(self, template: str, /, **context: object) -> str:
        return self.templates.render(
            template, style=self.style, page=self.page, mark=self.mark, tools=Tools(), **context
        )

    def add(self, template: str, /, pages: int = 1, **context: object) -> None:
        self.parts.append(Part(self.render(template, **context), pages))

    def add_list(self, template: str, npcs: Sequence[object], a_page: int, **context: object) -> None:
        """NPCs who share pages, in parts short enough to print in bounded memory."""
        for start in range(0, len(npcs), a_page * _MOST_PAGES_A_PART):
            some = npcs[start : start + a_page * _MOST_PAGES_A_PART]
            self.add(template, pages=ceil(len(some) / a_page), npcs=some, **context)

    def mark(self, title: str, note: str = "") -> Markup:
        """The title as a link to itself, since a browser records only the anchors that are linked to."""
        anchor = f"mark-{len(self.marks) + 1}"
        self.marks[anchor] = Mark(one_line(title), note)
        return Markup('<a id="{0}" href="#{0}">{1}</a>').format(anchor, one_line(title))

    def html(self, parts: Sequence[str], *, embed_fonts: bool = True, for_pdf: bool = False) -> str:
        return self.render(
            "html/page.html",
            title=self.title,
            policy=POLICY,
            font_faces=font_faces(embedded=embed_fonts),
            stylesheets=self.stylesheets,
            user_css=Markup(self.user_css),
            parts=map(Markup, parts),
            for_pdf=for_pdf,
            long_words=any(_LONG_WORD.search(text) for part in parts for text in _TAG.split(part)),
        )

    def whole_html(self) -> str:
        """One file that needs no other."""
        front = [self.front(None)] if self.front else []
        return self.html([*front, *(part.html for part in self.parts)])
