"""Faults in data, each tied to the key that holds it."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from npcgen.errors import suggestion

if TYPE_CHECKING:
    from pydantic import ValidationError
    from pydantic_core import ErrorDetails

_SHAPES = {
    "dict": "keys with values under it",
    "model": "keys with values under it",
    "dataclass": "keys with values under it",
    "list": "a list",
    "tuple": "a list",
    "frozen": "a list",
    "int": "a whole number",
    "bool": "true or false",
    "string": "text (put quotes round it)",
}


class Fault(NamedTuple):
    path: tuple[str | int, ...]
    message: str


def unknown(path: tuple[str | int, ...], what: str, typed: object, known: Collection[str]) -> Iterator[Fault]:
    """One fault if the value is not among the known ones, or none."""
    if typed not in known:
        yield Fault(path, f"there is no {what} '{typed}'. {suggestion(str(typed), known)}".strip())


def validation_faults(
    error: "ValidationError", under: tuple[str | int, ...] = (), keys: Iterable[str] = ()
) -> list[Fault]:
    """Pydantic's findings in plain words. `keys` are offered in place of a misspelt key."""
    return [Fault((*under, *found["loc"]), _plainly(found, keys)) for found in error.errors()]


def _plainly(found: "ErrorDetails", keys: Iterable[str]) -> str:
    key = next((step for step in reversed(found["loc"]) if isinstance(step, str)), "this")
    kind, given = found["type"], found["input"]
    if kind.startswith("missing"):
        return f"'{key}' is missing."
    if kind == "extra_forbidden":
        return f"there is no key '{key}' here. {suggestion(key, keys)}".strip()
    if kind == "literal_error":
        allowed = re.findall(r"'([^']+)'", found["msg"])
        return f"'{key}' cannot be '{given}'. {suggestion(str(given), allowed)}"
    shape = _SHAPES.get(kind.partition("_")[0])
    if shape:
        instead = f", not '{str(given)[:40]}'" if isinstance(given, str | int | float) else ""
        return f"'{key}' needs {shape}{instead}."
    return f"'{key}': {found['msg'].removeprefix('Value error, ')}."
