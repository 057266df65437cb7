"""Deals a plot, its parts and all their people."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from npcgen.cards.deck import CARDS, Deck
from npcgen.cards.notation import signed
from npcgen.chance import Stream
from npcgen.content.library import Library
from npcgen.content.lines import ANY, LineDealer
from npcgen.content.plot_schema import HENCHMAN, PEOPLE, Scheme
from npcgen.errors import NpcgenError
from npcgen.generate.plot.casting import CREW, Actor, CastDeck, Casting
from npcgen.generate.plot.options import PlotOptions, checked
from npcgen.generate.plot.outlines import Outliner
from npcgen.generate.plot.parts import PartWriter
from npcgen.generate.plot.scenes import SceneWriter
from npcgen.generate.plot.telling import Teller
from npcgen.generate.stock import Stock
from npcgen.model.document import Document
from npcgen.model.party import best_boons, most_hitches
from npcgen.model.plot import Ending, Part, Plot, Revelation, Side, Step
from npcgen.t13 import conflict
from npcgen.words import capital, slug, stopped

# How the leads of a larger plot come into each of its parts: as whom, and in which scene.
_GUESTS = (("boss", "patron", "dominant", "finale"), ("underdog", "ally", "pressed", "hook"))
_TRIES_FOR_A_SHARED_FACET = 200


class Larger(NamedTuple):
    plot: Plot
    casting: Casting


class Laid(NamedTuple):
    grid: tuple[str, ...]
    significator: str
    sides: list[Side]
    deck: Deck


def deal_plot(library: Library, stock: Stock, options: PlotOptions) -> Document:
    dealer = _PlotDealer(library, stock)
    dealer.deal(checked(options, library.plotting, library.rules), Stream(stock.seed, "plot"))
    return Document(npcs=tuple(actor.npc for actor in dealer.actors), plots=tuple(dealer.plots))


def _leading_facets(sides: Iterable[Side]) -> list[str]:
    return [it.facet for side in sides if side.side in (conflict.DOMINANT, conflict.PRESSED) for it in side.facets]


class _PlotDealer:
    def __init__(self, library: Library, stock: Stock) -> None:
        self._stock, self._rules, self._tables = stock, library.rules, library.plotting
        self._lines = LineDealer(library.plot_pools(stock.genre), stock.avoid, stock.used)
        self._cast_deck = CastDeck(stock)
        self.plots: list[Plot] = []
        self.actors: list[Actor] = []

    def deal(self, options: PlotOptions, chance: Stream, larger: Larger | None = None) -> str:
        self._lines.start_hand()
        plot, casting = self._story(options, self._lay(options, chance, larger), chance, larger)
        place = len(self.plots)
        self.plots.append(plot)
        rank = self._tables.ranks[plot.rank]
        parts = []
        for number in range(rank.parts):
            smaller = options._replace(rank=rank.of, spread=self._tables.ranks[rank.of].spread, cards=(), recast=())
            parts.append(self.deal(smaller, chance.branch(number), Larger(plot, casting)))
        self.plots[place] = replace(plot, parts=tuple(parts))
        return plot.id

    def _lay(self, options: PlotOptions, chance: Stream, larger: Larger | None) -> Laid:
        """The Conflict. A part's is dealt again until it shares a Facet with the larger plot's."""
        spread, pairs = options.spread or "", self._tables.ranks[options.rank or ""].pairs
        significator = options.cards[-1] if options.cards else self._significator(chance)
        for attempt in count():
            deck = Deck(chance.branch(f"deck {attempt}"), options.cards or [significator], kept_out=significator)
            grid = options.cards[:-1] or tuple(deck.draw() for _ in range(self._tables.cells(spread)))
            party = best_boons(options.party)
            sides = conflict.read_conflict(grid, spread, pairs, party, self._tables, self._rules, chance)
            shares = larger is None or set(_leading_facets(sides)) & set(_leading_facets(larger.plot.sides))
            if shares or attempt > _TRIES_FOR_A_SHARED_FACET:
                break
        return Laid(grid, significator, sides, deck)

    def _significator(self, chance: Stream) -> str:
        """A Scheme is a mystery that works once, so a card whose Schemes are used is passed over."""
        unused = [card for card in CARDS if self._lines.has_unused("scheme", card)]
        any_left = [card for card in CARDS if self._lines.pools.get(("scheme", card))]
        return chance.branch("significator").choice(unused or any_left or CARDS)

    def _scheme(self, card: str, chance: Stream) -> Scheme:
        line = self._lines.deal("scheme", [card], ANY, chance.branch("scheme"))
        if line is None:
            raise NpcgenError(
                f"There is no {self._stock.genre} Scheme for {signed(card)}. Avoid fewer themes, or draw another."
            )
        scheme: Scheme = line.entry
        return scheme

    def _teller(self, scheme: Scheme, casting: Casting, chance: Stream) -> Teller:
        names: dict[str, str] = {part: casting.playing(part).npc.short_name for part in PEOPLE}
        names[HENCHMAN] = casting.playing(CREW).npc.short_name
        props = {prop: words[0] for prop, words in scheme.props.items()}
        teller = Teller(names | dict(scheme.nouns) | props, self._lines, self._tables, self._rules, chance)
        teller.phrases |= scheme.phrases
        teller.slots["lie"] = teller.clause(scheme.lie)
        teller.slots |= {slot: teller.clause(text) for slot, text in (("truth", scheme.truth), *scheme.ends)}
        return teller

    def _story(self, options: PlotOptions, laid: Laid, chance: Stream, larger: Larger | None) -> tuple[Plot, Casting]:
        tables, rules = self._tables, self._rules
        scheme = self._scheme(laid.significator, chance)
        boon = conflict.conflict_boon(laid.sides, tables, rules)
        casting = Casting(self._stock, self._cast_deck, boon, options, tables)
        casting.cast(scheme, laid.sides)
        self.actors += casting.actors
        teller = self._teller(scheme, casting, chance)
        history_card, situation_card, solution_card = plight = tuple(laid.deck.draw() for _ in tables.spreads["plight"])
        writer = PartWriter(scheme, casting, teller, self._stock, tables)
        history = writer.tie_the_leads(history_card)
        parts = writer.parts()
        sides = tuple(writer.side(side, parts) for side in laid.sides)
        scenes = SceneWriter(scheme, sides, casting, teller, laid.deck, tables, rules, chance)
        outliner = Outliner(scheme, scenes, writer, options.party, tables)
        outline = "one-shot" if options.length == "one-shot" else tables.ranks[options.rank or ""].outline
        if outline == "scene":
            outliner.one_beat(rules.cards[laid.deck.draw()].beat, solution_card)
        else:
            outliner.write(outline, solution_card)
        reward = scenes.gain() if outline == "full" else teller.reading("gain", laid.deck.draw())
        posts: dict[str, str] = {
            part: f"{casting.playing(part).npc.name}, {getattr(scheme.people, part).role}" for part in PEOPLE
        }
        plot = Plot(
            id=slug(scheme.title, self._stock.ids),
            title=scheme.title,
            rank=options.rank or "",
            length=options.length or "",
            premise=teller.introducing(scheme.premise, posts),
            opening=teller.fill(scheme.opening),
            history=history,
            situation=teller.reading("situation", situation_card),
            rumours=(stopped(capital(teller.slots["lie"])), *(teller.fill(clue.lead) for clue in scheme.clues)),
            significator=laid.significator,
            conflict_boon=boon,
            sides=sides,
            cast=tuple(parts),
            steps=tuple(Step(it.title, teller.threat(it), teller.fill(it.done)) for it in scheme.steps),
            scenes=tuple(scenes.scenes),
            revelations=(
                Revelation(stopped(teller.fill(capital(scheme.truth))), tuple(scenes.finds)),
                Revelation(stopped(teller.fill(capital(scheme.bind))), tuple(scenes.hints)),
            ),
            reward=reward,
            endings=tuple(
                Ending(name, teller.fill(scheme.endings.get(name, "")) or teller.tell("ending", name))
                for name in tables.completions
            ),
            spread=options.spread or "",
            grid=laid.grid,
            plight=plight,
            party_boons=best_boons(options.party),
            party_hitches=most_hitches(options.party),
            slots={slot: teller.slots[slot] for slot in (*dict(scheme.nouns), *scheme.props, "lie")},
            genre=self._stock.genre,
            seed=self._stock.seed,
        )
        self._stock.ids.add(plot.id)
        plot = _linked(plot, larger, teller) if larger else plot
        return replace(plot, lines=self._lines.held), casting


def _linked(plot: Plot, larger: Larger, teller: Teller) -> Plot:
    """A part, with the larger plot's leads brought into it."""
    scenes, cast = list(plot.scenes), list(plot.cast)
    for lead, part, side, beat in _GUESTS:
        guest = larger.casting.playing(lead).npc
        text = teller.tell("link", part, owner=guest.short_name, larger=f"“{larger.plot.title}”")
        at = next(place for place, scene in enumerate(scenes) if scene.beat == beat)
        scenes[at] = replace(scenes[at], lead=text, cast=(*scenes[at].cast, guest.id))
        cast.append(Part(guest.id, part, side, hook=text))
    shared = next((it for it in _leading_facets(plot.sides) if it in _leading_facets(larger.plot.sides)), None)
    return replace(plot, scenes=tuple(scenes), cast=tuple(cast), parent=larger.plot.id, shared_facet=shared)
