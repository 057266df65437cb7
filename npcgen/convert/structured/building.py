"""A record with its scores found, to a creature. What has no field of its own is kept in `details`."""

import re
from collections.abc import Iterator
from typing import Any

from npcgen.convert.creature import Creature, Feature, Score, Skill
from npcgen.convert.structured import keys
from npcgen.convert.structured.details import Fields, details_of, with_ascending_armour
from npcgen.convert.structured.entries import features_in, spells_in
from npcgen.convert.structured.rating import read_rating
from npcgen.convert.structured.skills import skills_in
from npcgen.convert.structured.values import (
    Data,
    as_list,
    bare,
    joined,
    noted,
    split_list,
    text_of,
)
from npcgen.model.games import Game
from npcgen.words import capital

_SIZES = "fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal|titanic"
_SIZE_LINE = re.compile(rf"(?i)((?:{_SIZES})(?: or (?:{_SIZES}))?)\b ?(.*)")
_ALIGNMENT = re.compile(r"(?i)\b(?:lawful|chaotic|neutral|unaligned|alignment|evil|good)\b")
_SIZE_CODES = {
    "f": "Fine",
    "d": "Diminutive",
    "t": "Tiny",
    "s": "Small",
    "sm": "Small",
    "m": "Medium",
    "med": "Medium",
    "l": "Large",
    "lg": "Large",
    "h": "Huge",
    "g": "Gargantuan",
    "grg": "Gargantuan",
    "c": "Colossal",
}


def build(
    name: str, data: Data, system: str, game: Game, attributes: dict[str, Score], doubts: list[str], line: int
) -> Creature:
    fields = Fields(data)
    fields.take(*keys.NAME)
    size, kind = _size_and_kind(fields)
    return Creature(
        name=name,
        system=system,
        attributes=attributes,
        line=line,
        rating=_rating(fields, game, doubts),
        size=size,
        kind=kind,
        occupation=fields.text(*keys.OCCUPATION),
        look=fields.text(*keys.LOOK),
        manner=fields.text(*keys.MANNER),
        skills=tuple(_skills(fields, game)),
        features=tuple(_features(fields)),
        weaknesses=tuple(_weaknesses(fields)),
        details=with_ascending_armour(details_of(fields), doubts) if game.scores == "inferred" else details_of(fields),
        doubts=tuple(doubts),
    )


def size_word(size: Any) -> str:
    text = text_of(size).rstrip(".")
    return _SIZE_CODES.get(text.lower()) or capital(text.lower() if text.isupper() else text)


def _size_and_kind(fields: Fields) -> tuple[str, str]:
    """Some tools keep the whole of `Small humanoid (goblinoid), neutral evil` in one field."""
    size, kind = size_word(fields.take(*keys.SIZE)), fields.text(*keys.KIND)
    if kind.lower() in ("npc", "monster", "character", "creature"):
        kind = fields.text(*keys.KIND)
    if line := _SIZE_LINE.fullmatch(joined([size, kind], " ")):
        size, kind = capital(line[1]), line[2]
    parts = list(split_list(kind))
    if len(parts) > 1 and _ALIGNMENT.search(parts[-1]) and "(" not in parts[-1][:8]:
        kind = joined(parts[:-1])
        fields.left["Alignment"] = parts[-1]
    return size, noted(kind, fields.text(*keys.SUBKIND))


def _rating(fields: Fields, game: Game, doubts: list[str]) -> str:
    if game.rating in (None, "name"):
        return fields.text(*keys.RATINGS["name"]) if game.rating or game.scores == "dice" else ""
    written = fields.take(*keys.RATINGS[game.rating])
    rating = read_rating(written, doubts)
    if written is not None and not rating:
        doubts.append(f"Its rating, '{text_of(written)[:40]}', could not be read.")
    if written is not None and (not rating or "(" in text_of(written)):
        fields.left[game.rating] = written
    fields.take_all(keys.RATINGS["challenge"] if game.rating == "challenge" and rating else ())
    return rating


def _skills(fields: Fields, game: Game) -> Iterator[Skill]:
    for _, value in fields.take_all(keys.SKILLS):
        for skill in skills_in(value, with_signs="wis" in game.attributes):
            # Traveller writes level 2 as `Pilot-2`.
            yield skill._replace(printed=skill.printed.lstrip("-")) if game.scores == "digits" else skill


def _features(fields: Fields) -> list[Feature]:
    features = [
        found for key, value in fields.take_all(keys.SECTIONS) for found in features_in(value, keys.SECTIONS[key])
    ]
    described = {found.name.partition(" (")[0].lower() for found in features if found.text}
    features = [found for found in features if found.name and (found.text or found.name.lower() not in described)]
    for key, value in fields.take_all(keys.SPELLS):
        if spells := spells_in(value, keys.SPELLS[key]):
            if spells.name.lower() in described:
                fields.left["Spells"] = spells.text
            else:
                features.append(spells)
    return features


def _weaknesses(fields: Fields) -> Iterator[str]:
    for key, value in fields.left.items():
        if bare(key) == "wri":  # weaknesses, resistances and immunities in one column: `Fireweak, coldres`
            yield from (
                f"Vulnerable to {harm}" for harm in re.findall(r"\b(\w{3,20}?) ?(?:weak|vul)", text_of(value).lower())
            )
    for _, value in fields.take_all(keys.VULNERABILITIES):
        for item in as_list(value):
            text = text_of(item)
            # `bludgeoning, piercing from magic weapons` is one phrase.
            parts = text.split(";") if " from " in text else split_list(text.replace(" and ", ", "))
            yield from (f"Vulnerable to {part.strip().lower()}" for part in parts if part.strip())
    for _, value in fields.take_all(keys.WEAKNESSES):
        for item in as_list(value):
            for part in split_list(text_of(item)) if isinstance(value, str) else filter(None, [text_of(item)]):
                yield capital(re.sub(r"(?i)^vulnerability to", "Vulnerable to", part))
