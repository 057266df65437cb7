"""What sort of thing a creature is, and so which card suits it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from npcgen.convert.creature import LANGUAGES, Creature
from npcgen.convert.keywords import Keywords
from npcgen.model.conversion import Conversion, Family
from npcgen.model.games import Game

PERSON = "person"

_SPEECHLESS = re.compile(r"(?i)^\W*(none)?\W*$|(can.?t|cannot|doesn.t|does not) speak")


class Nature(NamedTuple):
    mind: str  # `person`, or a family's
    card: str | None
    family: Family | None = None


class Naturalist:
    def __init__(self, tables: Conversion) -> None:
        self._tables = tables
        families = {name: family.words for name, family in tables.families.items()}
        self._families = Keywords(families)
        self._people = Keywords({PERSON: tables.mapping.people})
        self._cards = Keywords(tables.mapping.cards)
        callings = [word for words in tables.mapping.cards.values() for word in words]
        self._anyone = Keywords(families | {PERSON: [*tables.mapping.people, *callings]})

    def nature_of(self, creature: Creature, game: Game, boons: Mapping[str, int]) -> Nature:
        """`boons` is empty where the scores are yet to be inferred."""
        dim = (
            bool(game.mind)
            and boons.get(game.mind or "", self._tables.mapping.beast_below) < self._tables.mapping.beast_below
        )
        mindless = creature.attributes.get(game.mind or "", 0) is None
        name = self._family_name(creature, dim)
        if name is None:
            return Nature(PERSON, self._card_of_person(creature))
        family = self._tables.families["mindless" if name == "beast" and mindless else name]
        if family.mind == "speaks" and (dim or _SPEECHLESS.search(creature.details.get(LANGUAGES, "any"))):
            dumb = self._tables.families["mindless" if mindless else "beast"]
            return Nature(dumb.mind, family.card, dumb.model_copy(update={"looks": family.looks}))
        return Nature(family.mind, family.card, family)

    def _family_name(self, creature: Creature, dim: bool) -> str | None:
        head = _head(creature.name)
        by_kind = self._families.best(creature.kind)
        is_person = bool(self._people.best(creature.kind) or creature.occupation)
        # A goblin warrior is a person, even where its game files goblins under fey.
        if (is_person and not by_kind) or (self._people.best(head) and not self._families.last(creature.name)):
            return None
        if not creature.kind:
            named = self._anyone.last(head) or self._anyone.last(creature.name)
            if named == PERSON:  # a goblin zombie is a zombie, and so is a zombie guard
                named = next(filter(self._is_mindless, [self._families.last(head)]), None)
            return named or ("beast" if dim else None)
        by_name = self._families.last(head) or self._families.last(creature.name)
        if by_name and by_kind and self._minds(by_name, by_kind) == ("beast", "speaks") and not dim:
            return by_kind  # a dragon turtle is a dragon
        if by_name and by_kind and self._minds(by_name, by_kind) == ("speaks", "beast") and dim:
            return by_kind  # a giant weasel is no giant
        return by_name or by_kind or ("beast" if dim else None if self._cards.last(head) else "monster")

    def _minds(self, *families: str) -> tuple[str, ...]:
        return tuple(self._tables.families[name].mind for name in families)

    def _is_mindless(self, name: str | None) -> bool:
        return name is not None and self._tables.families[name].mind == "mindless"

    def _card_of_person(self, creature: Creature) -> str | None:
        # A class with its level says less than a name does, and a people's name says least.
        calling = "" if re.search(r"\d", creature.occupation) else creature.occupation
        head = " ".join(word for word in _head(creature.name).split() if not self._people.best(word))
        texts = (calling, head, creature.name, creature.occupation, creature.kind)
        return next(filter(None, map(self._cards.last, texts)), None)


def _head(name: str) -> str:
    """The part of a name that says what something is: `Swarm` of Rats, `Bear` (Grizzly)."""
    return re.split(r"(?i)\(|,| of ", name)[0]
