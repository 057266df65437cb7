"""Finds a card and deals an NPC for each part in a plot."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from npcgen.cards.deck import CARDS
from npcgen.chance import Stream
from npcgen.content.plot_schema import PEOPLE, Scheme
from npcgen.errors import OptionError
from npcgen.generate.cast import NpcDealer
from npcgen.generate.options import NpcOptions
from npcgen.generate.plot.options import PlotOptions
from npcgen.generate.stock import Stock
from npcgen.model.npc import Npc
from npcgen.model.party import most_hitches
from npcgen.model.plot import Embodiment, Side
from npcgen.model.plot_tables import PlotTables
from npcgen.t13.conflict import CHARACTERS

CREW = "crew"

# Someone already known is least changed by the first of these parts.
_RECAST_ORDER = ("second", "witness", "judge", "underdog", "boss")
_CAPITALISED = re.compile(r"[A-Z]\w+")


@dataclass
class Actor:
    """One of the cast while the plot is being built."""

    part: str  # one of the Scheme's five, or the Side of a further person
    side: str | None
    npc: Npc
    known: bool = False  # from a campaign or a larger plot, so their own lines stay


class CastDeck:
    """A deck that is searched, and discards nothing."""

    def __init__(self, stock: Stock) -> None:
        self._rules, self._stream = stock.rules, Stream(stock.seed, "cast deck")
        self._cards: list[str] = []

    def find(self, embodied: Embodiment | None) -> str:
        """A card with the Facet in the slot that the form names, or in any slot, or else the next."""
        if not self._cards:
            left = list(CARDS)
            self._cards = [self._stream.take(left) for _ in CARDS]
        slots = ("persona", "core", "hitch")
        searches = [[embodied.form] if embodied.form in slots else [], slots] if embodied else []
        fitting = (
            card
            for search in searches
            for card in self._cards
            if embodied and any(getattr(self._rules.cards[card].npc, slot) == embodied.facet for slot in search)
        )
        card = next(fitting, self._cards[0])
        self._cards.remove(card)
        return card


class Casting:
    def __init__(self, stock: Stock, deck: CastDeck, conflict: int, options: PlotOptions, tables: PlotTables) -> None:
        self._stock, self._deck, self._options, self._tables = stock, deck, options, tables
        self._asked = NpcOptions(conflict=conflict, party_hitches=most_hitches(options.party), age="adult")
        if len(options.recast) > len(_RECAST_ORDER):
            raise OptionError(f"--with takes at most {len(_RECAST_ORDER)} people, one for each leading part.")
        self._recast = dict(zip(_RECAST_ORDER, options.recast, strict=False))
        self.actors: list[Actor] = []
        self.owners: dict[tuple[str, int], Actor] = {}  # by Side, and place among its Facets

    def cast(self, scheme: Scheme, sides: Sequence[Side]) -> None:
        # A Scheme has minor people of its own, and one Elsie is enough.
        self._stock.names.pass_over(_CAPITALISED.findall(scheme.model_dump_json()))
        for side in sides:
            if not self._tables.sides[side.side].faceless:
                self._cast_side(scheme, side)
        for part in PEOPLE:
            if all(actor.part != part for actor in self.actors):
                self._add(scheme, part, None, None, "medium")
        henchmen = self._tables.drama.henchmen
        role = self._tables.phrases["henchman"].replace("{crew}", scheme.nouns.crew)
        asked = replace(self._asked, role=role, type=henchmen["type"], power=henchmen["power"])
        self.actors.append(Actor(CREW, "dominant", NpcDealer(self._stock, asked).deal(self._deck.find(None))))

    def _cast_side(self, scheme: Scheme, side: Side) -> None:
        """Each Pulled or Pushed embodiment is a person of its own. The Side's face keeps all the others."""
        rule = self._tables.sides[side.side]
        places = [place for place, it in enumerate(side.facets) if it.embodiment in CHARACTERS]
        people = []
        for number in range(max(len(places), len(rule.people), 1)):
            part = rule.people[number] if number < len(rule.people) else side.side
            embodied = side.facets[places[number]] if number < len(places) else None
            people.append(self._add(scheme, part, side.side, embodied, rule.power[min(number, 1)]))
        for place in range(len(side.facets)):
            self.owners[side.side, place] = people[places.index(place) if place in places else 0]

    def _add(self, scheme: Scheme, part: str, side: str | None, embodied: Embodiment | None, power: str) -> Actor:
        known = self._recast.get(part)
        post = getattr(scheme.people, part) if part in PEOPLE else None
        # A role dealt from the card could be anything, and would not suit the Scheme.
        role = post.role if post else self._tables.phrases["further-role"].replace("{folk}", scheme.nouns.folk)
        asked = replace(self._asked, power=self._options.power or power, role=role)
        dealer = NpcDealer(self._stock, asked)
        if post and post.age != asked.age:
            with suppress(OptionError):  # the aged have more Hitches than some parties allow
                dealer = NpcDealer(self._stock, replace(asked, age=post.age))
        npc = known or dealer.deal(
            self._deck.find(embodied),
            card_given=bool(embodied),
            root=embodied.facet if embodied else None,
            traits=post.traits if post else (),
        )
        self.actors.append(Actor(part, side, npc, known is not None))
        return self.actors[-1]

    def playing(self, part: str) -> Actor:
        return next(actor for actor in self.actors if actor.part == part)

    def named_in(self, *texts: str | None) -> tuple[str, ...]:
        """The ids of those whom the texts mention."""
        told = " ".join(filter(None, texts))
        return tuple(
            it.npc.id for it in self.actors if re.search(rf"(?<!\w){re.escape(it.npc.short_name)}(?!\w)", told)
        )
