"""JSON Schema for a pack's files, from which editors offer completion."""

from typing import Any

from pydantic.json_schema import models_json_schema

from npcgen.content.layers import TABLE_SETS
from npcgen.content.library import Library
from npcgen.content.plot_schema import PLOT_KINDS
from npcgen.content.schema import KINDS, Entry, NameStyle, RoleEntry, TradeEntry

_BARE_TEXT_WILL_DO = (Entry, RoleEntry, TradeEntry)


def pack_schema(library: Library) -> dict[str, Any]:
    rules = library.rules
    shapes = {kind: it.entry for kind, it in KINDS.items()} | {kind: it.entry for kind, it in PLOT_KINDS.items()}
    models = dict.fromkeys([*shapes.values(), NameStyle, *TABLE_SETS.values()])
    references, schema = models_json_schema([(model, "validation") for model in models])
    definitions = schema["$defs"]
    properties: dict[str, Any] = {"genre": {"type": "string", "examples": list(rules.genres)}}
    for kind, shape in shapes.items():
        entry = {
            "anyOf": [
                references[shape, "validation"],
                {"type": "null"},
                *[{"type": "string"}] * (shape in _BARE_TEXT_WILL_DO),
            ]
        }
        by_id = {"type": ["object", "null"], "additionalProperties": entry}
        definitions[f"{kind}-lines"] = by_id
        keys = {key: {"$ref": f"#/$defs/{kind}-lines"} for key in _usual_keys(kind, library)}
        properties[kind] = {"type": ["object", "null"], "properties": keys, "additionalProperties": by_id}
    properties["names"] = {
        "type": "object",
        "additionalProperties": {"anyOf": [references[NameStyle, "validation"], {"type": "null"}]},
    }
    for tables in TABLE_SETS.values():
        properties |= definitions.pop(tables.__name__)["properties"]
    for definition in definitions.values():
        definition.pop("required", None)  # a pack may change one key of an entry, and leave the rest
    for name in (it.__name__ for it in shapes.values()):
        for key, values in (("tags", rules.themes), ("age", rules.ages), ("traits", rules.ruled_out_by)):
            definitions[name]["properties"].get(key, {})["examples"] = list(values)
    return {
        "title": "npcgen pack",
        "type": "object",
        "properties": properties,
        "additionalProperties": False,
        "$defs": definitions,
    }


def _usual_keys(kind: str, library: Library) -> list[str]:
    sorts = KINDS[kind].keyed_by if kind in KINDS else [PLOT_KINDS[kind].keyed_by]
    known = {"card": list(library.rules.cards), "facet": list(library.rules.facets), "any": ["any"]}
    return [key for sort in sorts for key in known.get(sort, ())]
