"""What several test files need."""

import re
from pathlib import Path

import pypdfium2
import pytest

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"
MM = 72 / 25.4

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the shared source material is not here")


def squeezed(text):
    """Without the spaces and hyphens that line breaks add or remove, and with one f for two.

    PDFium reads the overlapping letters of an italic ff as one.
    """
    return re.sub(r"[\s\-\ufffe\x02]|(?<=f)f", "", text)


def page_texts(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def pdf_text(path):
    return squeezed("".join(page_texts(path)))


def page_size(path):
    return tuple(round(length / MM) for length in pypdfium2.PdfDocument(path)[0].get_size())


def text_within(page, left, top, width, height):
    """The text in a box given in millimetres from the top left."""
    bottom = page.get_height() - (top + height) * MM
    return page.get_textpage().get_text_bounded(left * MM, bottom, (left + width) * MM, bottom + height * MM)


def bookmarks(path):
    return [(item.get_title(), item.get_dest().get_index()) for item in pypdfium2.PdfDocument(path).get_toc()]


def every_line(npc):
    it = npc.portrayal
    return [
        *(npc.name, it.role[1:], it.look, it.quote, it.manner, it.want, it.secret, it.hook),
        *(hitch.text for hitch in npc.hitches),
        *(text for annex in npc.annexes for text in (annex.name, annex.text)),
        *(proficiency.task for proficiency in npc.proficiencies),
    ]


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
