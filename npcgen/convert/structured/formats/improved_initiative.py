"""Improved Initiative: a stat block, a list of them, or a user's whole backup."""

from npcgen.convert.structured.formats.fifth_edition import saves_text
from npcgen.convert.structured.record import Record, Surroundings
from npcgen.convert.structured.values import Data, at, dicts_in, noted, text_of, without


def recognises(data: Data) -> bool:
    return "Name" in data and "Abilities" in data and isinstance(data.get("HP"), dict)


def read(data: Data, surroundings: Surroundings) -> Record | None:
    # A backup repeats each creature in every encounter that it was saved in.
    seen = surroundings.indexes.setdefault("improved initiative", set())
    identity = repr([data.get(key) for key in ("Name", "Abilities", "Actions", "Challenge")])
    if identity in seen:
        return None
    seen.add(identity)
    fields = without(data, "Player", "Path", "InitiativeSpecialRoll")
    fields |= {key: noted(text_of(at(data, f"{key}.Value")), text_of(at(data, f"{key}.Notes"))) for key in ("HP", "AC")}
    fields["Saves"] = saves_text({text_of(it.get("Name")): it.get("Modifier") for it in dicts_in(data.get("Saves"))})
    fields["InitiativeModifier"] = data.get("InitiativeModifier") or None
    return Record(fields, "dnd5e")
