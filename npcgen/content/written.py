"""Walking and checking what is written under `kind → key → id`."""

from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from npcgen.content.lines import SLOT
from npcgen.inputs.faults import Fault, unknown, validation_faults
from npcgen.words import curl_quotes, one_line

Path = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)


def tidy(text: str) -> str:
    return curl_quotes(one_line(text))


def tidied(tree: Any) -> Any:
    if isinstance(tree, dict):
        return {key: tidied(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [tidied(item) for item in tree]
    return tidy(tree) if isinstance(tree, str) else tree


def branches(tree: Any, path: Path, faults: list[Fault]) -> Iterator[tuple[str, Any]]:
    """A mapping's items, or a fault where something else was written."""
    if isinstance(tree, dict):
        yield from ((str(key), value) for key, value in tree.items())
    else:
        faults.append(Fault(path, f"'{path[-1]}' needs keys with values under it, such as 'my-id: The text.'"))


def entries_under(
    tree: Any, path: Path, shape: type[M], what: str, keys: Collection[str], faults: list[Fault]
) -> Iterator[tuple[str, str, M, Path]]:
    """The key, id, entry and path of each sound entry of one kind."""
    spelt = {key.casefold(): key for key in keys}
    for typed, entries in branches(tree, path, faults):
        key = spelt.get(typed.casefold(), typed)
        faults += unknown((*path, typed), what, key, keys)
        for name, written in branches(entries, (*path, typed), faults):
            try:
                yield key, name, shape.model_validate(tidied(written)), (*path, typed, name)
            except ValidationError as error:
                faults += validation_faults(error, (*path, typed, name), shape.model_fields)


def texts_in(value: object, path: Path = ()) -> Iterator[tuple[Path, str]]:
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, BaseModel | dict | tuple):
        for key, part in enumerate(value) if isinstance(value, tuple) else dict(value).items():
            yield from texts_in(part, (*path, key))


def slot_faults(path: Path, text: str, slots: Collection[str]) -> Iterator[Fault]:
    if "{" not in text and "}" not in text:
        return
    if "{" in SLOT.sub("", text) or "}" in SLOT.sub("", text):
        yield Fault(path, "a slot's braces do not match.")
    for slot in SLOT.findall(text):
        yield from unknown(path, "slot", slot, slots) if slots else [Fault(path, f"'{path[-1]}' cannot hold a slot.")]
