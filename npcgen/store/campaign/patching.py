"""Changes a saved file in just the places that differ, so that comments, order and unknown keys survive."""

import codecs
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from io import StringIO
from typing import Any, NamedTuple

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from npcgen.errors import NpcgenError
from npcgen.inputs.data import respaced
from npcgen.inputs.text import decode
from npcgen.store.dump import UNWRAPPED, fits_one_line

_OLDER_RESOLVER: Any = yaml.resolver.Resolver()
_TEXT_TAG = "tag:yaml.org,2002:str"


class Change(NamedTuple):
    """One NPC or plot as data, before and after. `new` is None to remove it."""

    key: str  # `npcs` or `plots`
    old: dict[str, Any]
    new: dict[str, Any] | None


def patched(data: bytes, name: str, changes: Sequence[Change]) -> bytes | None:
    """The file's new bytes, or None if nobody is left in it."""
    text = decode(data) if name.lower().endswith(".json") else respaced(decode(data), name)
    editor = _editor(text)
    try:
        tree = json.loads(text, strict=False) if name.lower().endswith(".json") else editor.load(text)
    except (YAMLError, ValueError) as error:
        raise NpcgenError(
            f"{name} cannot be changed without losing its layout: {str(error).splitlines()[0]}."
        ) from error
    patcher = _Patcher()
    for key, old, new in changes:
        place = next(
            at for at, entry in enumerate(tree[key]) if isinstance(entry, dict) and str(entry.get("id")) == old["id"]
        )
        if new is None:
            del tree[key][place]
        else:
            patcher.mapping(tree[key][place], old, new)
    if not tree.get("npcs") and not tree.get("plots"):
        return None
    if name.lower().endswith(".json"):
        written = json.dumps(tree, indent=2, ensure_ascii=False) + "\n"
    else:
        stream = StringIO()
        editor.dump(tree, stream)
        written = _with_strays(text, stream.getvalue(), patcher.orphans)
    line_end = "\r\n" if b"\r" in data else "\n"
    return codecs.BOM_UTF8 * data.startswith(codecs.BOM_UTF8) + written.replace("\n", line_end).encode()


def _editor(text: str) -> YAML:
    """Set to write with the indentation that the file already has."""
    editor = YAML()
    editor.preserve_quotes, editor.width = True, UNWRAPPED
    editor.explicit_start = bool(re.search(r"(?m)^---", text))
    editor.representer.add_representer(type(None), lambda it, _: it.represent_scalar("tag:yaml.org,2002:null", "null"))
    dash = re.search(r"(?m)^( *)(- +)\w", text)
    nested = re.search(r"(?m)^( *)\w+: *\n(\1 +)\w", text)
    offset, width = (len(dash[1]), len(dash[2])) if dash else (0, 2)
    editor.indent(mapping=len(nested[2]) - len(nested[1]) if nested else 2, sequence=offset + width, offset=offset)
    return editor


class _Patcher:
    def __init__(self) -> None:
        self.orphans: list[str] = []  # the narrator's own keys, from items that are gone

    def value(self, node: Any, old: Any, new: Any) -> Any:
        if all(isinstance(it, dict) for it in (node, old, new)):
            self.mapping(node, old, new)
        elif all(isinstance(it, list) for it in (node, old, new)) and len(node) == len(old):
            self._sequence(node, old, new)
        else:
            return _fresh(new)
        return node

    def mapping(self, node: dict[str, Any], old: dict[str, Any], new: dict[str, Any]) -> None:
        for key in old.keys() - new.keys():
            node.pop(key, None)
        for key, value in new.items():
            if key not in old or old[key] != value:
                node[key] = self.value(node.get(key), old.get(key), value)

    def _sequence(self, node: list[Any], old: list[Any], new: list[Any]) -> None:
        matcher = SequenceMatcher(a=list(map(_identity, old)), b=list(map(_identity, new)), autojunk=False)
        for _, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
            paired = min(end - start, new_end - new_start)
            for at in reversed(range(start + paired, end)):
                unknown = (key for key in node[at] if key not in old[at]) if isinstance(node[at], dict) else ()
                self.orphans += [
                    f"# {key}: {json.dumps(node[at][key], default=str, ensure_ascii=False)}" for key in unknown
                ]
                del node[at]
            for item in reversed(new[new_start + paired : new_end]):
                node.insert(start + paired, _fresh(item))
            for at in range(paired):
                if old[start + at] != new[new_start + at]:
                    node[start + at] = self.value(node[start + at], old[start + at], new[new_start + at])
        if isinstance(node, CommentedSeq) and not old and not fits_one_line(new):
            node.fa.set_block_style()


def _identity(item: Any) -> str:
    """What makes a list's item the same one, though its numbers may have changed."""
    names = [item.get(key) for key in ("id", "to", "name", "facet", "task")] if isinstance(item, dict) else []
    return repr(next(filter(None, names), item))


def _fresh(value: Any) -> Any:
    if isinstance(value, dict | list):
        node: Any
        if isinstance(value, dict):
            node = CommentedMap((key, _fresh(item)) for key, item in value.items())
        else:
            node = CommentedSeq(map(_fresh, value))
        if fits_one_line(value):
            node.fa.set_flow_style()
        return node
    if isinstance(value, str) and "\n" in value:
        return (
            LiteralScalarString(value)
            if re.fullmatch(r"\S[^\x00-\x09\x0b-\x1f]*", value)
            else DoubleQuotedScalarString(value)
        )
    # Older YAML readers take a bare `no` or `1:30` for something else.
    if isinstance(value, str) and _OLDER_RESOLVER.resolve(yaml.ScalarNode, value, (True, False)) != _TEXT_TAG:
        return DoubleQuotedScalarString(value)
    return value


def _with_strays(before: str, after: str, orphans: list[str]) -> str:
    """A comment whose line is gone moves to the end of the file."""
    lost = Counter(_comments(before)) - Counter(_comments(after)) if "#" in before else Counter()
    return after + "".join(f"{line}\n" for line in (*lost.elements(), *orphans))


def _comments(text: str) -> Iterator[str]:
    """Whatever follows a `#` between tokens, or on the line that opens a block of text."""
    done = 0
    for token in yaml.scan(text, yaml.SafeLoader):
        start, end = token.start_mark.index, token.end_mark.index
        opening = text[start:end].partition("\n")[0] if getattr(token, "style", None) in ("|", ">") else ""
        yield from (comment.rstrip() for comment in re.findall(r"#.*", f"{text[done:start]}\n{opening}"))
        done = max(done, end)
