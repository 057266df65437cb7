"""JSON, JSON Lines and YAML files, parsed and searched."""

import json
import re
from functools import partial
from typing import Any

from npcgen.convert.structured.lines import JsonLines
from npcgen.convert.structured.mending import mended_json, mended_yaml
from npcgen.convert.structured.record import OwnDocument
from npcgen.convert.structured.search import Search
from npcgen.errors import NpcgenError
from npcgen.inputs.data import check_depth, parse_json, parse_yaml
from npcgen.inputs.positions import LineFinder

_NEXT_VALUE = re.compile(r"[^\s,]")


def read_json(text: str, search: Search) -> None:
    try:
        documents = [(0, parse_json(text, search.file))]
    except NpcgenError:
        if _is_json_lines(text):
            return _read_json_lines(text, search)
        text = mended_json(text)
        documents = _values_in_a_row(text, search.file) or [(0, parse_json(text, search.file))]
    lines = JsonLines(text)
    _take([document for _, document in documents], search)
    for start, document in documents:
        search.walk(document, lambda path, start=start: partial(lines.find, path, start))  # type: ignore[misc]
    return None


def _is_json_lines(text: str) -> bool:
    lines = [line.rstrip(", \t") for line in text.split("\n", 20)[:20] if line.strip()]
    return (
        len(lines) > 1
        and 2 * sum(line.startswith("{") and line.endswith("}") for line in lines) >= len(lines)
        and lines[0][0] == "{"
        and len(lines[0]) > 1
    )


def _read_json_lines(text: str, search: Search) -> None:
    documents: dict[Any, tuple[int, Any]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            document = parse_json(line.rstrip(", \t"), search.file)
        except NpcgenError as error:
            named = re.search(r'"name": ?"([^"]{1,80})"', line)
            why = str(error).removeprefix(search.file).removeprefix(":1:").strip(": ")
            search.fault(number, named[1] if named else "", f"{why} Mend this line, or remove it.")
            continue
        # A Foundry pack is a log, in which a later line replaces or deletes an earlier one.
        identity = document.get("_id") if isinstance(document, dict) else None
        documents[identity if identity and isinstance(identity, str) else number] = (number, document)
    _take([document for _, document in documents.values()], search)
    for number, document in documents.values():
        search.walk(document, lambda path, number=number: number)  # type: ignore[misc]


def _values_in_a_row(text: str, name: str) -> list[tuple[int, Any]]:
    """Files joined end to end, as `cat` leaves them. Empty if the text is anything else."""
    documents: list[tuple[int, Any]] = []
    decoder, end = json.JSONDecoder(strict=False), 0
    while found := _NEXT_VALUE.search(text, end):
        try:
            document, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            raise NpcgenError(f"{name}:{error.lineno}: not valid JSON: {error.msg.removesuffix(' at')}.") from error
        except (ValueError, RecursionError):
            return []
        check_depth(document, name)
        documents.append((found.start(), document))
    return documents


def read_yaml(text: str, search: Search) -> None:
    try:
        documents = parse_yaml(text, search.file)
    except NpcgenError as error:
        text = mended_yaml(text)
        try:
            documents = parse_yaml(text, search.file)
        except NpcgenError:
            raise error from None
    finder = LineFinder(text)
    _take(documents, search)
    for place, document in enumerate(documents):
        search.walk(document, lambda path, place=place: lambda: finder.find(path, place)[0])  # type: ignore[misc]


def _take(documents: list[Any], search: Search) -> None:
    for document in documents:
        if isinstance(document, dict) and str(document.get("format"))[:9].isdecimal() and _is_ours(document):
            raise OwnDocument(
                f"{search.file} is already an npcgen file. To print or change its format, use `npcgen export`."
            )
    search.surroundings.documents = documents


def _is_ours(document: dict[Any, Any]) -> bool:
    npcs = document.get("npcs")
    if isinstance(npcs, list) and npcs and isinstance(npcs[0], dict):
        return not {"card", "portrayal", "facets", "annexes", "hitches"}.isdisjoint(npcs[0])
    return not {"npcs", "plots", "stories"}.isdisjoint(document) and not npcs
