"""Markup and odd characters, as pastes and exports carry them, to plain text."""

import html
import re
import unicodedata

from npcgen.words import one_line

_CHARACTERS = str.maketrans(
    dict.fromkeys(
        "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000", " "
    )
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\u00ad", "")
    | dict.fromkeys("\u2010\u2011\u2012\u2212\ufe63", "-")
    | {"\u2015": "—", "\u2044": "/", "½": "1/2", "¼": "1/4", "⅛": "1/8", "⅓": "1/3", "⅙": "1/6", "¾": "3/4"}
    | {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}
    | {chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
)
# A soft hyphen before a number is a PDF's minus or dash, not a place to break a word.
_DASH_BEFORE_NUMBER = re.compile(r"[\u00ad–](?=\d)")
# Joiners matter in emoji and in some scripts, but not beside Latin letters.
_IDLE_JOINER = re.compile(r"(?<=[ -~])[\u200c\u200d]|[\u200c\u200d](?=[ -~])")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*[a-zA-Z]")
_MIXED_FRACTION = re.compile(r"(?<=\d)(?=[½¼¾])")
_BLOCK_TAG = re.compile(r"(?i)</?(?:p|div|br|hr|li|[uod]l|d[dt]|t[rdh]|table|h[1-6]|section|blockquote)\b[^<>]*>")
_TAG = re.compile(r"</?[a-zA-Z][\w:-]*(?:\s[^<>]*)?/?>|<!--[^<>]*-->")
_IMAGE = re.compile(r"!\[\[[^\[\]]*\]\]|!\[[^\[\]]*\]\([^()]*\)(?:\{[^{}]*\})?")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_LINK = re.compile(r"\[([^\[\]]*)\]\((?:[^()\s]|\([^()\s]*\))*+(?: \"[^\"]*\")?\)")
# Stars that close nothing stay: `HD 3**` counts special abilities.
_EMPHASIS = re.compile(r"(?<![\d*\\])(\*{1,3})(?=[^\s*,;)])([^*]+)\1|(?<![\w\\])(_{1,3})(?=[^\s_])([^_]+)\3(?![^\W_])")
_STRAY_STARS = re.compile(r"(?<![\d*\\])\*{2,}|`+|~~")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_HEADING_MARK = re.compile(r"(?m)^#{1,6} ")


def plain(text: str) -> str:
    """One clean line."""
    return one_line(unmarked(_HEADING_MARK.sub("", ordinary_characters(text))))


def ordinary_characters(text: str) -> str:
    """With one kind of space and of minus, and no ligatures."""
    if "\x1b" in text:
        text = _COLOUR_CODE.sub("", text)
    if text.isascii():
        return text
    text = _MIXED_FRACTION.sub(" ", _DASH_BEFORE_NUMBER.sub("-", _IDLE_JOINER.sub("", text)))
    return unicodedata.normalize("NFC", text.translate(_CHARACTERS))


def unmarked(text: str) -> str:
    """Without HTML, links and emphasis."""
    if "<" in text:
        text = _TAG.sub("", _BLOCK_TAG.sub(" ", text))
    if "&" in text:
        text = ordinary_characters(_unescaped(text))
    if "[" in text:
        text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", _IMAGE.sub("", text)))
    if "*" in text or "_" in text or "`" in text:
        for _ in range(2):  # bold within italic, or italic within bold
            text = _EMPHASIS.sub(lambda found: found[2] or found[4], text)
        text = _STRAY_STARS.sub("", text)
    return _ESCAPE.sub(r"\1", text) if "\\" in text else text


def _unescaped(text: str) -> str:
    try:
        return html.unescape(text)
    except ValueError:  # a character's number too long to read
        return text
