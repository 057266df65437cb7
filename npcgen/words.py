"""Small jobs on text that every layer shares."""

import re
import unicodedata
from collections.abc import Container, Iterable

# Terminal escapes, direction overrides and halves of surrogate pairs. Tabs and line ends stay.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_OPENING_QUOTE = re.compile(r"""(?:^|(?<=[\s(\[]))['"]""")
_UNACCENTED = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"})
_LONGEST_SLUG = 48
_LONGEST_STEM_BYTES = 150
# Those after the first nine are legal, but would break a wiki link.
_ILLEGAL_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*#^\[\]`]')
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]|conin\$|conout\$) *(\.|$)")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def fold(text: str) -> str:
    """Lower case without accents, for comparing and counting letters."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    bare = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
    return unicodedata.normalize("NFC", bare).translate(_UNACCENTED)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text).replace("'", ""))


def slug(text: str, taken: Container[str] = ()) -> str:
    """An id made of the text's words, numbered if it is already taken."""
    stem = "-".join(words_of(text))[:_LONGEST_SLUG].strip("-") or "unnamed"
    candidate, number = stem, 1
    while candidate in taken:
        number += 1
        candidate = f"{stem}-{number}"
    return candidate


def curl_quotes(text: str) -> str:
    if "'" not in text and '"' not in text:
        return text
    opened = _OPENING_QUOTE.sub(lambda mark: "‘" if mark[0] == "'" else "“", text)
    return opened.replace("'", "’").replace('"', "”")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`."""
    *first, final = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def file_stems(names: Iterable[str], taken: Iterable[str] = (), between: str = " ") -> list[str]:
    """File names that are legal, and distinct from each other, on Windows, macOS and Linux."""
    seen = {fold(stem) for stem in taken}
    stems = []
    for name in names:
        legal = one_line(_ILLEGAL_IN_FILE_NAMES.sub(" ", unicodedata.normalize("NFC", name)))
        base = legal.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore").strip(". -") or "unnamed"
        if _WINDOWS_DEVICE.match(base):
            base = f"npc{between}{base}"
        stem, number = base, 1
        while fold(stem) in seen:
            number += 1
            stem = f"{base}{between}{number}"
        seen.add(fold(stem))
        stems.append(stem)
    return stems


def stopped(text: str) -> str:
    """With a full stop, unless it has ended already."""
    return text if text.rstrip("”’)").endswith((".", "!", "?", "…")) or not text else f"{text}."
