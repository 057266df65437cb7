"""Other people's data can be any shape, so these take anything and never raise."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from npcgen.convert.tidy import plain
from npcgen.errors import NpcgenError
from npcgen.inputs.data import parse_json
from npcgen.words import capital, words_of

Data = dict[Any, Any]

NAME_KEYS = ("name", "title", "label", "nom", "namn")
TEXT_KEYS = ("desc", "description", "content", "text", "entries", "effect", "details")

_SHORT = 200
_NOTHING = {"", "none", "null", "n/a", "nan", "-", "--", "—", "–"}
_PLUMBING = {"id", "ids", "uuid", "url", "uri", "href", "slug", "img", "image", "icon", "token", "avatar", "thumbnail"}
_HOUSEKEEPING = {
    *("index", "key", "pk", "model", "route", "version", "sort", "folder", "flags", "ownership", "permission"),
    *("created", "updated", "createdat", "updatedat", "lastupdatems", "illustration", "portrait", "imgmain"),
}
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_NUMBER = re.compile(r"[-+]?[0-9]{1,9}(?:[.,][0-9]{1,20})?")
_ADDRESS = re.compile(r"(?:https?://|data:\w+/|/api/)\S*$")


@lru_cache(maxsize=4096, typed=True)
def key_words(key: Any) -> tuple[str, ...]:
    return tuple(words_of(_WORD_START.sub(" ", str(key)[:200])))


@lru_cache(maxsize=4096, typed=True)
def bare(key: Any) -> str:
    """`Hit Points`, `hit_points` and `hitPoints` are one key."""
    return "".join(key_words(key))


@lru_cache(maxsize=4096, typed=True)
def is_plumbing(key: Any) -> bool:
    """Ids, pictures and dates mean something to a program, and nothing to a narrator."""
    words = key_words(key)
    return not words or str(key)[0] in "_$" or words[-1] in _PLUMBING or bare(key) in _HOUSEKEEPING


@lru_cache(maxsize=4096, typed=True)
def label_of(key: Any) -> str:
    spaced = plain(str(key).replace("_", " "))
    is_coded = _WORD_START.search(spaced) or (spaced.isupper() and len(spaced) > 5)
    return capital(_WORD_START.sub(" ", spaced).lower() if is_coded else spaced)


def at(data: Any, path: str) -> Any:
    """What lies at a path such as `details.cr`, or None."""
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def first(data: Data, keys: Iterable[str]) -> Any:
    """The value of the first of these bare keys that has one."""
    found = {bare(key): value for key, value in data.items()}
    for key in keys:
        if key in found and found[key] not in (None, ""):
            return found[key]
    return None


def as_dict(value: Any) -> Data:
    return value if isinstance(value, dict) else {}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def dicts_in(value: Any) -> list[Data]:
    return [item for item in as_list(value) if isinstance(item, dict)]


def without(data: Data, *keys: str) -> Data:
    return {key: value for key, value in data.items() if key not in keys}


def unpacked(value: Any) -> Any:
    """JSON that was stored inside a string, or else the value as it is."""
    if isinstance(value, str) and value.startswith(("{", "[")):
        try:
            return parse_json(value, "")
        except NpcgenError:
            pass
    return value


def number_of(value: Any) -> float | None:
    if isinstance(value, str):
        return float(value.replace(",", ".")) if _NUMBER.fullmatch(value.strip()) else None
    return float(value) if type(value) in (int, float) and abs(value) < 1e9 else None


def whole(value: Any, otherwise: int = 0) -> int:
    number = number_of(value)
    return otherwise if number is None else int(number)


def signed(value: Any) -> str:
    return text_of(value) if number_of(value) is None else f"{whole(value):+}"


def joined(parts: Iterable[str], between: str = ", ") -> str:
    return between.join(filter(None, parts))


def noted(text: str, note: str) -> str:
    """`15 (chain shirt)`, with no empty or doubled brackets."""
    if not (text and note):
        return text or note
    return f"{text} {note}" if note.startswith("(") else f"{text} ({note})"


def text_of(value: Any) -> str:
    """Any value as one readable line, which is empty if it says nothing."""
    if isinstance(value, str):
        return _short_text(value) if len(value) < _SHORT else _text(value)
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    if isinstance(value, int | float):
        return str(value).removesuffix(".0")
    if isinstance(value, dict):
        return _dict_text(value)
    if isinstance(value, list):
        parts = [text for item in value if (text := text_of(item))]
        return ("; " if any(", " in part or ": " in part for part in parts) else ", ").join(parts)
    return _text(str(value))


def _text(written: str) -> str:
    text = "" if _ADDRESS.match(written) else plain(written)
    return "" if text.lower() in _NOTHING else text


_short_text = lru_cache(maxsize=4096)(_text)  # a bestiary says `Medium` and `Bite` hundreds of times


def _dict_text(data: Data) -> str:
    named, described, valued, rest = "", "", "", []
    for key, value in data.items():
        if is_plumbing(key) or not (text := text_of(value)):
            continue
        if bare(key) in NAME_KEYS and not named:
            named = text
        elif bare(key) in TEXT_KEYS and not described:
            described = text
        elif bare(key) == "value":
            valued = text
        else:
            rest.append(" ".join(key_words(key)) + ("" if value is True else f" {text}"))
    head = joined([joined([named, valued], " "), described], ": ")
    return noted(head, joined(rest))


def split_list(text: str) -> Iterator[str]:
    """The parts between commas and semicolons, other than those inside brackets."""
    depth = start = 0
    for mark in re.finditer(r"[,;()\[\]]", text):
        if mark[0] not in ",;":
            depth = depth + 1 if mark[0] in "([" else max(0, depth - 1)
        elif not depth:
            if part := text[start : mark.start()].strip():
                yield part
            start = mark.end()
    if part := text[start:].strip():
        yield part
