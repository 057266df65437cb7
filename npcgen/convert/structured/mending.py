"""The slips that people make in JSON and YAML typed by hand, mended without moving any line."""

import json
import re
from typing import Any

from npcgen.errors import NpcgenError
from npcgen.inputs.data import parse_yaml

_JSON_SLIP = re.compile(r'"(?:[^"\\]|\\.)*+"?|//[^\n]*|/\*(?:[^*]|\*(?!/))*+(?:\*/)?|,(?=\s*+[\]}])', re.S)
_KEY_AND_VALUE = re.compile(r"""( *+(?:- +)*+)((?:"[^"]*"|[^\s"'#\[{][^:]{0,80}):(?: +|$))?(.*)""")
_WELL_QUOTED = re.compile(r"""(?:"(?:[^"\\]|\\["\\/nrtux])*+"|'(?:[^']|'')*+') *(?:#.*)?""")
_TOP_LEVEL_KEY = re.compile(r"(?m)^(?=[^\s#-][^:\n]{0,80}:)")


def mended_json(text: str) -> str:
    """Without comments and trailing commas."""
    return _JSON_SLIP.sub(lambda found: found[0] if found[0][0] == '"' else "\n" * found[0].count("\n"), text)


def mended_yaml(text: str) -> str:
    """With spaces for tabs, and quotes round values that need them."""
    lines, block_indent = [], None
    for line in text.replace("\u00a0", " ").expandtabs(2).split("\n"):
        indent = len(line) - len(line.lstrip(" "))
        found = _KEY_AND_VALUE.fullmatch(line)
        if found and line.strip() and (block_indent is None or indent <= block_indent):
            lead, key, value = found[1], found[2] or "", found[3].rstrip()
            block_indent = len(lead) if key and re.fullmatch(r"[|>][-+]?", value) else None
            if key and _needs_quotes(value):
                inner = value[1:-1] if value[0] == value[-1] and value[0] in "\"'" else value
                line = lead + key + json.dumps(inner, ensure_ascii=False)
        lines.append(line)
    return "\n".join(lines)


def _needs_quotes(value: str) -> bool:
    if value.startswith(('"', "'")):
        return value.count(value[0]) > 1 and not _WELL_QUOTED.fullmatch(value)
    if value.startswith(("[", "{")):
        return value[-1] not in "]},[{" and "#" not in value
    starts_oddly = value.startswith(("@", "`", "%", "- ", "? ")) or (
        value[:1] == "*" and not re.fullmatch(r"\*[\w-]+", value)
    )
    return starts_oddly or ": " in value or value.endswith(":") or value == "-"


def lenient_yaml(text: str) -> dict[Any, Any]:
    """A note's block of keys. One that cannot be parsed is kept as text, and does not spoil the others."""
    whole = _parsed(text)
    if whole is not None:
        return whole
    data: dict[Any, Any] = {}
    for part in _TOP_LEVEL_KEY.split(text):
        key, colon, rest = part.partition(":")
        data |= _parsed(part) or _parsed(mended_yaml(part)) or ({key.strip("\"' "): rest.strip()} if colon else {})
    return data


def _parsed(text: str) -> dict[Any, Any] | None:
    try:
        documents = parse_yaml(text, "", unique_keys=False)
    except NpcgenError:
        return None
    return documents[0] if documents and isinstance(documents[0], dict) else None
