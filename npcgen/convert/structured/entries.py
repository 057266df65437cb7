"""Features, from lists, mappings or one cell's worth of text."""

import re
from collections.abc import Iterator
from typing import Any

from npcgen.convert.creature import Feature
from npcgen.convert.features import feature
from npcgen.convert.structured.values import (
    NAME_KEYS,
    TEXT_KEYS,
    Data,
    as_list,
    bare,
    first,
    is_plumbing,
    joined,
    label_of,
    noted,
    split_list,
    text_of,
)
from npcgen.words import capital

RANKS: dict[str, Any] = {
    **dict.fromkeys(("novice", "novis", "i"), "attack"),
    **dict.fromkeys(("adept", "adepte", "gesall", "ii"), "trait"),
    **dict.fromkeys(("master", "maitre", "mastare", "iii"), "power"),
}
_HEADED = re.compile(r"((?:[^.:,;()]|\([^()]{0,60}\)){2,60}+)[.:] (.+)")
_PARAGRAPH_END = re.compile(r"\n|<br ?/?>|</p>| \| ")
_NAME_ENDS = re.compile(r" ?\(| [-+]\d| \d+%| \d*[dD]\d")
_HOW_MANY = re.compile(r"^\d+ (?:[x×] )?")
_ALTERNATIVE = re.compile(r"(?<=\)) (?:or|and) ")
_RANKED = re.compile(r"([^()]+?) ?\((?:([^()]+), )?(\w+)\)")


def features_in(value: Any, section: str) -> Iterator[Feature]:
    if isinstance(value, dict) and first(value, NAME_KEYS) is None:
        value = [{"name": label_of(key), **_as_entry(item)} for key, item in value.items() if not is_plumbing(key)]
    for item in as_list(value):
        if isinstance(item, Feature):
            yield item
        elif isinstance(item, dict):
            yield from _from_mapping(item, section)
        elif isinstance(item, list) and item:
            yield from _named(text_of(item[0]), text_of(item[1:]), section)
        else:
            for paragraph in _paragraphs(str(item or "")):
                yield from _from_text(paragraph, section)


def _paragraphs(text: str) -> list[str]:
    """One for each feature: a paragraph with no name of its own goes on with the named one above."""
    groups: list[list[str]] = []
    for line in filter(None, (text_of(part).lstrip("-•* ") for part in _PARAGRAPH_END.split(text))):
        headed = _HEADED.fullmatch(line)
        has_name = headed and all(word[0].isupper() for word in headed[1].partition("(")[0].split() if len(word) > 4)
        if groups and not has_name and line.endswith(".") and _HEADED.match(groups[-1][0][:200]):
            groups[-1].append(line)
        else:
            groups.append([line])
    return [" ".join(group) for group in groups]


def _as_entry(item: Any) -> Data:
    if isinstance(item, dict):
        return item
    return {"rank": item} if isinstance(item, str) and bare(item) in RANKS else {"desc": item}


def _from_mapping(entry: Data, section: str) -> Iterator[Feature]:
    name, text = text_of(first(entry, NAME_KEYS)), text_of(first(entry, TEXT_KEYS))
    if not name and not text and len(entry) == 1:
        name, text = next((text_of(key), text_of(value)) for key, value in entry.items())
    elif not text:
        text = _described(entry)
    rank = text_of(first(entry, ("rank", "level")))
    if name and bare(rank) in RANKS:
        yield Feature(name, RANKS[bare(rank)], text, rank=rank)
        return
    for found in _named(noted(name, text_of(first(entry, ("usage",)))), text, section):
        damage = first(entry, ("damage",))
        yield found._replace(damage=text_of(damage)) if isinstance(damage, str | int) and not found.damage else found


def _described(entry: Data) -> str:
    return text_of({key: value for key, value in entry.items() if bare(key) not in (*NAME_KEYS, "rank", "usage")})


def _named(name: str, text: str, section: str) -> Iterator[Feature]:
    if name or text:
        yield feature(name or section, text, section)


def _from_text(text: str, section: str) -> Iterator[Feature]:
    """`Bite. Melee Weapon Attack…` is one feature, and `bite +2 (1d6), 2 claws +1 (1d4)` is two."""
    if headed := _HEADED.fullmatch(text):
        yield feature(capital(headed[1]), headed[2], section)
    elif text.endswith(".") and len(text.split(",")[0].split()) > 5:
        yield feature(section, text, section)
    else:
        for part in split_list(_ALTERNATIVE.sub(", ", text)):
            yield _listed(part, section)


def _listed(text: str, section: str) -> Feature:
    if (ranked := _RANKED.fullmatch(text[:200])) and bare(ranked[3]) in RANKS:
        return Feature(capital(ranked[2] or ranked[1]), RANKS[bare(ranked[3])], rank=ranked[3])
    name = _NAME_ENDS.split(text, maxsplit=1)[0] or text
    rest = text[len(name) :].strip()
    if _HOW_MANY.match(name):
        name, rest = _HOW_MANY.sub("", name), text
    elif rest.startswith("(") and rest.endswith(")") and rest.count("(") == 1:
        rest = rest[1:-1]
    return feature(capital(name), rest, section)


def spells_in(value: Any, name: str) -> Feature | None:
    """However many levels and lines a spell list has, it is one power."""
    text = joined(map(_spell_line, as_list(value)), "; ") if not _are_names(value) else text_of(value)
    return Feature(name, "power", text) if text else None


def _are_names(value: Any) -> bool:
    return all(isinstance(item, str) and ":" not in item for item in as_list(value))


def _spell_line(line: Any) -> str:
    if isinstance(line, dict) and first(line, NAME_KEYS + TEXT_KEYS) is None:
        return joined((f"{label_of(level)}: {text_of(spells)}" for level, spells in line.items()), "; ")
    return text_of(line)
