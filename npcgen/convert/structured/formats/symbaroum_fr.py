"""The character builder at symbaroum.fr, whose keys are French abbreviations."""

from npcgen.convert.creature import Feature
from npcgen.convert.structured.entries import RANKS
from npcgen.convert.structured.record import Record, Surroundings
from npcgen.convert.structured.values import NAME_KEYS, Data, as_list, first, split_list, text_of, whole, without

_RANKS = {"epinglesn": "novice", "epinglesa": "adept", "epinglesm": "master"}


def recognises(data: Data) -> bool:
    return "nom" in data and ("forc" in data or "epinglesn" in data)


def read(data: Data, surroundings: Surroundings) -> Record:
    ranks = {name: rank for key, rank in _RANKS.items() for name in _names(data.get(key))}  # the highest stays
    corruption = whole(data.get("cp"))
    fields = without(data, *_RANKS, "typ", "cp") | {
        "race": data.get("typ"),
        "abilities": [Feature(name, RANKS[rank], rank=rank) for name, rank in ranks.items()],
        "weaknesses": [f"Permanent corruption {corruption}"] if corruption else [],
    }
    return Record(fields, "symbaroum")


def _names(pinned: object) -> list[str]:
    texts = [text_of(first(it, NAME_KEYS) if isinstance(it, dict) else it) for it in as_list(pinned)]
    return [name for text in texts for name in split_list(text)]
