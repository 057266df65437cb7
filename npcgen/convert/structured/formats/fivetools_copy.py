"""5etools' `_copy`: a creature written as changes to another."""

import re
from typing import Any

from npcgen.convert.structured.record import Surroundings, Unreadable
from npcgen.convert.structured.values import Data, as_dict, as_list, at, dicts_in, text_of, without

_LONGEST_CHAIN = 16
_LONGEST_REPLACEMENT = 80
_SECTIONS = ("trait", "action", "bonus", "reaction", "legendary", "mythic", "spellcasting", "variant")


def resolved(data: Data, surroundings: Surroundings, doubts: list[str], depth: int = 0) -> Data:
    if "_copy" not in data:
        return data
    copy = as_dict(data["_copy"])
    original = _index(surroundings).get(_identity(copy))
    wanted = f"it is a copy of {text_of(copy.get('name'))} ({text_of(copy.get('source'))})"
    if original is None and "str" not in data:
        raise Unreadable(f"{wanted}, which is not in this file. Add that creature to the file, or export it in full.")
    if depth > _LONGEST_CHAIN:
        raise Unreadable(f"{wanted}, and the copies go round in a circle. Give one of them its scores.")
    creature = resolved(original or {}, surroundings, doubts, depth + 1) | without(data, "_copy")
    if original is None or "_templates" in copy or "_trait" in copy:
        doubts.append("It draws on a creature or template that is not in this file, which was left out.")
    for target, changes in as_dict(copy.get("_mod")).items():
        for change in as_list(changes):
            for key in _SECTIONS if target == "*" else [target]:
                creature[key] = _changed(creature.get(key), change, doubts)
    return creature


def _identity(data: Data) -> tuple[str, str]:
    return text_of(data.get("name")).lower(), text_of(data.get("source")).lower()


def _index(surroundings: Surroundings) -> dict[tuple[str, str], Data]:
    if "5etools" not in surroundings.indexes:
        lists = (at(document, "monster") or document for document in surroundings.documents)
        surroundings.indexes["5etools"] = {_identity(it): it for found in lists for it in dicts_in(found)}
    index: dict[tuple[str, str], Data] = surroundings.indexes["5etools"]
    return index


def _changed(value: Any, change: Any, doubts: list[str]) -> Any:
    if change == "remove":
        return None
    old, new = as_list(value), as_list(at(change, "items"))
    match mode := at(change, "mode"):
        case "appendArr" | "appendIfNotExistsArr" | "insertArr":
            return old + new
        case "prependArr":
            return new + old
        case "removeArr":
            gone = set(map(_name, as_list(change.get("names")) + new))
            return [item for item in old if _name(item) not in gone]
        case "replaceArr" | "replaceOrAppendArr":
            names, wanted = [_name(item) for item in old], _name(change.get("replace"))
            place = names.index(wanted) if wanted in names else len(old)
            return old[:place] + new + old[place + 1 :]
        case "replaceTxt":
            # The file's own patterns are taken as plain words: running them could take for ever.
            words, instead = text_of(change.get("replace")), text_of(change.get("with"))[:_LONGEST_REPLACEMENT]
            pattern = re.compile(rf"\b{re.escape(words)}", re.I if "i" in str(change.get("flags")) else 0)
            return _replaced(value, pattern, instead) if words else value
    doubts.append(f"One of its changes to the creature that it copies ({text_of(mode)}) was not made.")
    return value


def _name(item: Any) -> str:
    return text_of(item.get("name") if isinstance(item, dict) else item)


def _replaced(value: Any, pattern: re.Pattern[str], instead: str) -> Any:
    if isinstance(value, dict):
        return {key: item if key == "name" else _replaced(item, pattern, instead) for key, item in value.items()}
    if isinstance(value, list):
        return [_replaced(item, pattern, instead) for item in value]
    # The count stops a chain of replacements from multiplying the text.
    return pattern.sub(lambda _: instead, value, count=20) if isinstance(value, str) else value
