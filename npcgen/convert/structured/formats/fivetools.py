"""5etools: one creature, a list of them, or a bestiary or homebrew file."""

from typing import Any

from npcgen.convert.structured.building import size_word
from npcgen.convert.structured.formats.fifth_edition import distances, saves_text
from npcgen.convert.structured.formats.fivetools_copy import resolved
from npcgen.convert.structured.formats.fivetools_text import prose, spellcasting_text, untagged
from npcgen.convert.structured.record import Record, Surroundings
from npcgen.convert.structured.values import Data, as_dict, as_list, at, dicts_in, joined, noted, text_of, without

_SECTIONS = {
    "trait": "traits",
    "action": "actions",
    "bonus": "bonus actions",
    "reaction": "reactions",
    "legendary": "legendary actions",
    "mythic": "mythic actions",
}
_DEFENCES = {
    "vulnerable": "vulnerabilities",
    "resist": "damage resistances",
    "immune": "damage immunities",
    "conditionImmune": "condition immunities",
}
_ALIGNMENTS = {
    "L": "lawful",
    "N": "neutral",
    "NX": "neutral",
    "NY": "neutral",
    "C": "chaotic",
    "G": "good",
    "E": "evil",
    "U": "unaligned",
    "A": "any alignment",
}
# Keys that start so only serve the site's filters and pictures.
_FOR_THE_SITE = (
    *("has", "srd", "basicRules", "soundClip", "foundry", "conditionInflict", "savingThrowForced", "damageTags"),
    *("referenceSources", "otherSources", "reprintedAs", "legendaryGroup", "altArt", "token", "isN", "attachedItems"),
)


def recognises(data: Data) -> bool:
    if "source" not in data:
        return False
    if "_copy" in data:
        return True
    is_shaped = isinstance(data.get("size"), list) or isinstance(at(data, "hp.average"), int)
    return "str" in data and (is_shaped or "trait" in data or "action" in data)


def read(data: Data, surroundings: Surroundings) -> Record | None:
    doubts: list[str] = []
    if "_copy" in data and _is_other_than_monster(data, surroundings):
        return None
    data = untagged(resolved(data, surroundings, doubts))
    fields = {
        key: value
        for key, value in data.items()
        if not str(key).startswith(_FOR_THE_SITE) and not str(key).endswith("Tags")
    }
    fields = without(fields, *_SECTIONS, *_DEFENCES, "spellcasting", "passive", "initiative")
    fields |= {
        "size": joined(map(size_word, as_list(data.get("size"))), " or "),
        "type": _kind(data.get("type")),
        "alignment": _alignment(data.get("alignment")),
        "cr": at(data, "cr.cr") or data.get("cr"),
        "ac": joined(map(_armour, as_list(data.get("ac")))),
        "hp": at(data, "hp.special")
        or noted(text_of(at(data, "hp.average")), text_of(at(data, "hp.formula")))
        or data.get("hp"),
        "speed": distances(data.get("speed")),
        "save": saves_text(as_dict(data.get("save"))),
        "skill": without(as_dict(data.get("skill")), "other") or data.get("skill"),
        "passive perception": data.get("passive"),
        "gear": [text_of(at(item, "item") or item).partition("|")[0] for item in as_list(data.get("gear"))],
        "variant": prose(data.get("variant")),
        "fluff": None,
        "description": prose(data.get("fluff")),
    }
    fields |= {label: [_defence(item, key) for item in as_list(data.get(key))] for key, label in _DEFENCES.items()}
    for key, section in _SECTIONS.items():
        fields[section] = [{"name": it.get("name"), "desc": prose(it.get("entries"))} for it in dicts_in(data.get(key))]
    fields["powers"] = [
        {"name": it.get("name"), "desc": spellcasting_text(it)} for it in dicts_in(data.get("spellcasting"))
    ]
    return Record(fields, "dnd5e", list(dict.fromkeys(doubts)))


def _is_other_than_monster(data: Data, surroundings: Surroundings) -> bool:
    """Items, races and lore are copied in the same way."""
    if "5etools others" not in surroundings.indexes:
        books = [
            without(document, "monster") for document in dicts_in(surroundings.documents) if "name" not in document
        ]
        surroundings.indexes["5etools others"] = {
            id(it) for book in books for found in book.values() for it in dicts_in(found)
        }
    return id(data) in surroundings.indexes["5etools others"]


def _kind(kind: Any) -> str:
    if not isinstance(kind, dict):
        return text_of(kind)
    name = joined(map(text_of, as_list(at(kind, "type.choose") or kind.get("type"))), " or ")
    if "swarmSize" in kind:
        name = f"swarm of {size_word(kind['swarmSize'])} {name}{'' if name == 'undead' else 's'}"
    return noted(name, joined(text_of(at(tag, "tag") or tag) for tag in as_list(kind.get("tags"))))


def _alignment(codes: Any) -> str:
    if choices := dicts_in(codes):
        return joined((text_of(it.get("special")) or _alignment(it.get("alignment")) for it in choices), " or ")
    words = dict.fromkeys(_ALIGNMENTS.get(text_of(code), text_of(code)) for code in as_list(codes))
    return joined(words, " ") if len(as_list(codes)) <= 2 else f"any of {joined(words)}"


def _armour(armour: Any) -> str:
    if not isinstance(armour, dict):
        return text_of(armour)
    value = noted(text_of(armour.get("ac") or armour.get("special")), text_of(armour.get("from")))
    return joined([value, text_of(armour.get("condition"))], " ")


def _defence(item: Any, key: str) -> str:
    if not isinstance(item, dict):
        return text_of(item)
    types = joined(_defence(inner, key) for inner in as_list(item.get(key)))
    return joined([text_of(item.get("preNote")), types, text_of(item.get("special")), text_of(item.get("note"))], " ")
