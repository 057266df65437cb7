"""Open5e, versions 1 and 2: the API's records, and the database's fixtures."""

from typing import Any

from npcgen.convert.structured.formats.fifth_edition import ABILITIES, distances, recharge, saves_text
from npcgen.convert.structured.record import Record, Surroundings
from npcgen.convert.structured.values import Data, as_dict, at, dicts_in, noted, text_of, unpacked, whole, without
from npcgen.errors import NpcgenError
from npcgen.inputs.data import parse_json
from npcgen.inputs.text import read_text

_COMPANIONS = {"api_v2.creaturetrait": "CreatureTrait.json", "api_v2.creatureaction": "CreatureAction.json"}
_SPEEDS = ("walk", "burrow", "climb", "fly", "swim", "hover", "unit")
_DEFENCES = ("damage_vulnerabilities", "damage_resistances", "damage_immunities", "condition_immunities")
# These repeat other fields, or are worked out from them.
_REPEATS = ("modifiers", "saving_throws_all", "skill_bonuses_all", "speed_all", "normal_sight_range", "crossreferences")


def recognises(data: Data) -> bool:
    if "model" in data and "fields" in data:
        return str(data["model"]).startswith(("api.", "api_v2."))
    return ("document__slug" in data and "hit_points" in data) or ("key" in data and "ability_scores" in data)


def read(data: Data, surroundings: Surroundings) -> Record | None:
    fields = as_dict(data.get("fields"))
    match data.get("model"):
        case "api.monster":
            return _version_1(fields)
        case "api_v2.creature":
            return _fixture(fields, text_of(data.get("pk")), surroundings)
        case None:
            return _version_1(data) if "document__slug" in data else _version_2(data)
    return None


def _version_1(data: Data) -> Record:
    fields = {str(key).removesuffix("_json"): unpacked(value) for key, value in data.items()}
    saves = {ability: fields.pop(f"{ability}_save", None) for ability in ABILITIES.values()}
    fields |= {"saves": saves_text(saves), "speed": distances(fields.get("speed"))}
    fields["source"] = fields.pop("document__title", None)
    fields["page"] = fields.pop("page_no", None) or None
    if "perception" in as_dict(fields.get("skills")):
        fields.pop("perception", None)
    links = fields.pop("spell_list", None)
    if isinstance(links, list):
        fields["spells"] = [str(link).rstrip("/").rpartition("/")[2].replace("-", " ") for link in links]
    return Record(without(fields, "document", "v2_converted_path"), "dnd5e")


def _version_2(data: Data) -> Record:
    fields = without(data, *_REPEATS, "actions", "resistances_and_immunities", "document", "creaturesets")
    defences = as_dict(data.get("resistances_and_immunities")) or data
    for key in _DEFENCES:
        fields.pop(f"{key}_display", None)
        fields[key] = defences.get(f"{key}_display") or defences.get(key)
    ranges = {str(key).removesuffix("_range"): fields.pop(key) for key in list(fields) if str(key).endswith("_range")}
    fields |= {
        "senses": distances(ranges),
        "speed": distances(data.get("speed")),
        "saving_throws": saves_text(as_dict(data.get("saving_throws"))),
        "languages": fields.pop("languages_desc", None) or at(data, "languages.as_string") or data.get("languages"),
        "source": at(data, "document.name"),
    }
    for action in sorted(dicts_in(data.get("actions")), key=lambda action: whole(action.get("order_in_statblock"))):
        section = f"{text_of(action.get('action_type')) or 'action'}s".lower()
        if not isinstance(fields.get(section), list):
            fields[section] = []
        fields[section].append({"name": _action_name(action), "desc": action.get("desc")})
    return Record(fields, "dnd5e")


def _action_name(action: Data) -> str:
    name = text_of(action.get("name"))
    limit = at(action, "usage_limits.param") or action.get("uses_param")
    usages = {
        "RECHARGE_ON_ROLL": recharge(limit),
        "RECHARGE": recharge(limit),
        "PER_DAY": f"{whole(limit, 1)}/Day",
        "RECHARGE_AFTER_REST": "Recharges after a Rest",
    }
    usage = usages.get(str(at(action, "usage_limits.type") or action.get("uses_type")), "")
    return name if "(" in name else noted(name, usage)


def _fixture(data: Data, key: str, surroundings: Surroundings) -> Record:
    fields = without(data, *_SPEEDS)
    fields |= {
        "skills": _take_prefixed(fields, "skill_bonus_"),
        "saving_throws": _take_prefixed(fields, "saving_throw_"),
        "speed": {speed: data.get(speed) for speed in _SPEEDS},
        "weight": whole(data.get("weight")) or None,
    }
    if "open5e" not in surroundings.indexes:
        surroundings.indexes["open5e"] = _parts_by_creature(surroundings)
    traits, actions = (surroundings.indexes["open5e"].get((model, key), []) for model in _COMPANIONS)
    record = _version_2(fields | {"traits": traits, "actions": actions})
    if not traits and not actions:
        record.doubts.append(f"Its traits and actions are in {' and '.join(_COMPANIONS.values())}, and were not found.")
    return record


def _take_prefixed(fields: Data, prefix: str) -> Data:
    return {key.removeprefix(prefix): fields.pop(key) for key in list(fields) if str(key).startswith(prefix)}


def _parts_by_creature(surroundings: Surroundings) -> dict[tuple[str, str], list[Data]]:
    parts: dict[tuple[str, str], list[Data]] = {}
    for document in (*surroundings.documents, *(_companion(surroundings, file) for file in _COMPANIONS.values())):
        for row in dicts_in(document):
            owner = (str(row.get("model")), text_of(at(row, "fields.parent")))
            parts.setdefault(owner, []).append(as_dict(row.get("fields")))
    return parts


def _companion(surroundings: Surroundings, file: str) -> Any:
    if surroundings.folder is None or not (surroundings.folder / file).is_file():
        return None
    try:
        return parse_json(read_text(surroundings.folder / file), file)
    except NpcgenError:
        return None
