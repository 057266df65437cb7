"""YAML and JSON, parsed within the limits on depth and size."""

import json
import re
from functools import partial
from typing import Any

import yaml

from npcgen.errors import NpcgenError
from npcgen.inputs.text import LARGEST_INPUT

DEEPEST_NESTING = 64

_TAB_WIDTHS = (2, 4, 8)


_BaseLoader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_PLAIN_SCALARS = {
    "null": (r"~|null|Null|NULL|", ["~", "n", "N", ""]),
    "bool": (r"true|True|TRUE|false|False|FALSE", "tTfF"),
    "int": (r"[-+]?(?:0|[1-9][0-9]{0,99})", "-+0123456789"),
    "float": (r"[-+]?[0-9]+\.[0-9]+", "-+0123456789"),
    "merge": (r"<<", "<"),
}


class PlainLoader(_BaseLoader):  # type: ignore[misc]
    """Takes `no`, `1:30`, `007` and dates as the text that was typed."""

    yaml_implicit_resolvers: dict[str, Any] = {}  # noqa: RUF012


for _tag, (_pattern, _starts) in _PLAIN_SCALARS.items():
    PlainLoader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})$"), list(_starts))


class _UniqueKeyLoader(PlainLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"'{key.value}' is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def parse_yaml(text: str, name: str, *, first_line: int = 1, unique_keys: bool = True) -> list[Any]:
    """Each document in the text that is not empty."""
    try:
        return _documents(respaced(text, name), name, _UniqueKeyLoader if unique_keys else PlainLoader)
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in (error.problem or ""):
            raise _too_deep(name) from error
        # An unclosed quote or bracket is noticed far below the line that needs mending.
        unclosed = error.context_mark if re.search("quoted|flow|simple key", error.context or "") else None
        mark = unclosed or error.problem_mark
        line = first_line + (mark.line if mark else 0)
        raise NpcgenError(f"{name}:{line}: not valid YAML: {error.problem}.{_yaml_advice(error)}") from error
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        raise NpcgenError(f"{name}: not valid YAML: {str(error).splitlines()[0]}.") from error


def _documents(text: str, name: str, loader: Any = PlainLoader) -> list[Any]:
    _check_yaml_limits(text, name)
    return [document for document in yaml.load_all(text, loader) if document is not None]


def respaced(text: str, name: str) -> str:
    """YAML that tabs, no-break spaces or a chat's fence have broken is mended, if it can be read only one way."""
    if not ("\t" in text or "\xa0" in text or text.startswith("```")) or _reading(text, name) is not None:
        return text
    plain = re.sub(r"(?m)^[ \t\xa0]+|(?<=[:-])\xa0", lambda found: found[0].replace("\xa0", " "), text)
    plain = re.sub(r"(?m)^```\w* *$", "", plain)
    tries = [re.sub(r"(?m)^[ \t]+", partial(_expanded, width), plain) for width in _TAB_WIDTHS]
    valid = [(mended, data) for mended in dict.fromkeys(tries) if (data := _reading(mended, name)) is not None]
    return valid[0][0] if valid and all(data == valid[0][1] for _, data in valid) else text


def _expanded(width: int, indent: re.Match[str]) -> str:
    return indent[0].expandtabs(width)


def _reading(text: str, name: str) -> list[Any] | None:
    try:
        return _documents(text, name)
    except yaml.YAMLError:
        return None


def _yaml_advice(error: yaml.MarkedYAMLError) -> str:
    problem = error.problem or ""
    if "twice" in problem:
        return " Remove or rename one."
    if "tab" in problem or "cannot start any token" in problem:
        return " Indent with spaces, and put quotes round text that starts with a sign."
    return " Check the indentation, and put quotes round text that holds ': ' or starts with a bracket."


def _check_yaml_limits(text: str, name: str) -> None:
    """Measure from events, since building a tree that is too deep would crash the C parser."""
    measures: dict[str | None, tuple[int, int]] = {}  # by anchor: expanded size, and height
    parents: list[tuple[str | None, int, int]] = []
    size = deepest = 0
    for event in yaml.parse(text, PlainLoader):
        if isinstance(event, yaml.ScalarEvent):
            size += len(event.value) + 2
            measures[event.anchor] = (len(event.value) + 2, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            parents.append((event.anchor, size, deepest))
            measures[event.anchor] = (0, DEEPEST_NESTING + 1)  # an alias from within never ends
            size, deepest = size + 2, len(parents)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, size_before, deepest_before = parents.pop()
            measures[anchor] = (size - size_before, deepest - len(parents))
            deepest = max(deepest, deepest_before)
        elif isinstance(event, yaml.AliasEvent):
            expanded, height = measures.get(event.anchor, (0, 0))
            size, deepest = size + expanded, max(deepest, len(parents) + height)
            if size > LARGEST_INPUT:
                raise NpcgenError(f"{name}: its YAML aliases expand past {LARGEST_INPUT // 2**20} MB.")
        if deepest > DEEPEST_NESTING:
            raise _too_deep(name)


def parse_json(text: str, name: str) -> Any:
    try:
        data = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise NpcgenError(f"{name}:{error.lineno}: not valid JSON: {error.msg.removesuffix(' at')}.") from error
    except RecursionError:
        raise _too_deep(name) from None
    except ValueError as error:
        raise NpcgenError(f"{name}: not valid JSON: a number is too long.") from error
    check_depth(data, name)
    return data


def check_depth(data: Any, name: str) -> None:
    level = [data] if isinstance(data, dict | list) else []
    for _ in range(DEEPEST_NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) is dict or type(child) is list
        ]
    if level:
        raise _too_deep(name)


def _too_deep(name: str) -> NpcgenError:
    return NpcgenError(f"{name} is nested more than {DEEPEST_NESTING} levels deep.")
