"""The two typefaces, and how much room text takes in them."""

from base64 import b64encode
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from markupsafe import Markup

Face = Literal["serif", "serif-italic", "serif-bold", "sans", "sans-bold"]


class Font(NamedTuple):
    family: str
    cut: str
    weight: int = 400
    style: str = "normal"

    @property
    def path(self) -> Path:
        # Importing these packages would only slow the start: their files are all that we need.
        package = find_spec(f"font_source_{self.family.lower()}_pro")
        assert package and package.origin
        return Path(package.origin).parent / "files" / f"Source{self.family}Pro-{self.cut}.ttf"


FONTS: dict[Face, Font] = {
    "serif": Font("Serif", "Regular"),
    "serif-italic": Font("Serif", "It", style="italic"),
    "serif-bold": Font("Serif", "Semibold", 600),
    "sans": Font("Sans", "Regular"),
    "sans-bold": Font("Sans", "Semibold", 600),
}

# In ems: enough for any character that a fallback font must supply.
_UNKNOWN_WIDTH = 1.25


@cache
def font_faces(*, embedded: bool) -> Markup:
    def source(font: Font) -> str:
        return f"data:font/ttf;base64,{b64encode(font.path.read_bytes()).decode()}" if embedded else font.path.as_uri()

    return Markup(
        "\n".join(
            f'@font-face {{ font-family: "Handout {font.family}"; font-weight: {font.weight}; '
            f'font-style: {font.style}; src: url("{source(font)}") }}'
            for font in FONTS.values()
        )
    )


@cache
def _widths(face: Face) -> dict[str, float]:
    from fontTools.ttLib import TTFont

    with TTFont(FONTS[face].path, lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def text_width(text: str, face: Face) -> float:
    """In ems, without kerning, so a little too much if anything."""
    widths = _widths(face)
    return sum(widths.get(character, _UNKNOWN_WIDTH) for character in text)
