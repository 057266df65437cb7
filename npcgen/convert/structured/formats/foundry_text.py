"""What Foundry's systems share: items, and HTML with links and rolls in it."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from npcgen.convert.structured.values import Data, as_dict, at, dicts_in, joined, label_of, text_of

_ROLL = re.compile(r"\[\[((?:[^\[\]]|\[[^\[\]]*+\]){1,300}+)\]\](?:\{([^{}]*+)\})?")
_LINK = re.compile(r"(?:@|&amp;|&)([A-Za-z]{3,20})\[((?:[^\[\]]|\[[^\[\]]*+\]){0,400}+)\](?:\{([^{}]*+)\})?")
_RANDOM_ID = re.compile(r"(?=.*(?:\d|[a-z][A-Z]))[A-Za-z0-9]{16}")
_LOOSE_PUNCTUATION = re.compile(r" (?=[.,](?: |$))|(?<=,),|(?<=\w\.)\.(?= |$)")


class Item(NamedTuple):
    name: str
    type: str
    system: Data
    id: str


def system_of(document: Data) -> Data:
    return as_dict(document.get("system")) or as_dict(document.get("data"))


def items_of(actor: Data) -> list[Item]:
    items = (
        Item(text_of(it.get("name")), str(it.get("type")), system_of(it), str(it.get("_id")))
        for it in dicts_in(actor.get("items"))
    )
    return [item for item in items if item.name]


def described(item: Item, roll: Callable[[str, str], str] | None = None) -> str:
    description = item.system.get("description")
    return enriched(at(description, "value") if isinstance(description, dict) else description, roll)


def enriched(html: Any, roll: Callable[[str, str], str] | None = None) -> str:
    """`roll` is given the command and the label of each `[[…]]`, where a system has commands of its own."""
    if not isinstance(html, str):
        return ""
    text = _ROLL.sub(lambda found: (roll or plain_roll)(found[1], found[2] or ""), html)
    text = _LINK.sub(lambda found: found[3] or _link(found[1].lower(), found[2]), text)
    return _LOOSE_PUNCTUATION.sub("", text_of(text.replace(":</em><", ":</em> <"))).lstrip(". ")


def plain_roll(command: str, label: str) -> str:
    return label or _formula(re.sub(r"^/\w+ ?", "", command).partition("#")[0])


def _formula(text: str) -> str:
    return " ".join(re.sub(r"[\[\],]|\(|\)", " ", text).split())


def _link(sort: str, target: str) -> str:
    head, *rest = target.split("|")
    options = dict(part.partition(":")[::2] for part in (head, *rest))
    match sort:
        case "embed" | "localize":
            return ""
        case "damage":
            return _formula(head)
        case "check":
            dc = f"DC {options['dc']}" if options.get("dc", "").isdecimal() else ""
            return joined([dc, "basic" if "basic" in options else "", options.get("type", head).title()], " ")
        case "template":
            return f"{options.get('distance', '')}-foot {options.get('type', head)}"
        case "reference":
            return label_of(head.split(" ")[0].rpartition("=")[2])
    name = head.rpartition(".")[2]
    return "" if _RANDOM_ID.fullmatch(name) else name
