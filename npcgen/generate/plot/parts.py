"""Gives the cast the wants, secrets and ties of their parts, and turns each embodiment into a Lever."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple

from npcgen.content.lines import Line
from npcgen.content.plot_schema import PEOPLE, FurtherPart, Lever, Scheme
from npcgen.errors import NpcgenError
from npcgen.generate.plot.casting import CREW, Actor, Casting
from npcgen.generate.plot.telling import Teller
from npcgen.generate.stock import Stock
from npcgen.generate.yarn import with_look
from npcgen.model.npc import Npc, Relation
from npcgen.model.plot import Embodiment, Part, Side
from npcgen.model.plot_tables import PlotTables
from npcgen.words import capital, stopped

_MOTIVES = {"pulled": "lure", "pushed": "pressure"}


class Pull(NamedTuple):
    """A Lever, with what a scene needs to offer it."""

    side: str
    owner: Actor
    lever: Lever
    told: Embodiment
    slots: dict[str, str]  # its owner, and any props that it has to itself


class PartWriter:
    def __init__(self, scheme: Scheme, casting: Casting, teller: Teller, stock: Stock, tables: PlotTables) -> None:
        self._scheme, self._casting, self._teller, self._stock, self._tables = scheme, casting, teller, stock, tables
        self.further: dict[str, FurtherPart] = {}  # by NPC id
        self.pulls: list[Pull] = []
        self._spare_props = {prop: cycle((*spare, first)) for prop, (first, *spare) in scheme.props.items()}

    def parts(self) -> list[Part]:
        return [self._lead(actor) if actor.part in PEOPLE else self._further(actor) for actor in self._casting.actors]

    def _lead(self, actor: Actor) -> Part:
        post, fill = getattr(self._scheme.people, actor.part), self._teller.fill
        secret = {"boss": self._scheme.truth, "underdog": self._scheme.bind}.get(actor.part, post.secret)
        own = f"{{{actor.part}}} "  # an NPC's own lines start with the verb
        secret = stopped(capital(fill(secret.removeprefix(own))))
        part = self._given(actor, post.role, fill(post.want), secret, fill(post.hook))
        if not actor.known:
            look = f"{self._stock.lines.text_of(actor.npc.lines['figure'])} {fill(post.dress)}"
            actor.npc = with_look(actor.npc, look, self._stock.rules)
            actor.npc.lines.pop("dress")
        return part

    def _further(self, actor: Actor) -> Part:
        written: FurtherPart = self._required("part", actor.part).entry
        self.further[actor.npc.id] = written
        want, secret, hook, tie = (
            self._teller.fill(text, owner=actor.npc.short_name)
            for text in (written.text, written.secret, written.hook, written.tie)
        )
        self.tie(actor, self._casting.playing(written.to), written.label, tie)
        role = self._teller.clause(written.role, owner=actor.npc.short_name) or actor.npc.portrayal.role
        return self._given(actor, role, want, secret, hook)

    def _given(self, actor: Actor, post: str, want: str, secret: str, hook: str) -> Part:
        if actor.known:
            return Part(actor.npc.id, actor.part, actor.side, post, want, secret, hook)
        portrayal = replace(actor.npc.portrayal, role=post, want=want, secret=secret, hook=hook)
        lines = {kind: line for kind, line in actor.npc.lines.items() if kind not in ("want", "secret")}
        actor.npc = replace(actor.npc, portrayal=portrayal, lines=lines)
        return Part(actor.npc.id, actor.part, actor.side)

    def tie(self, one: Actor, other: Actor, kind: str, text: str) -> None:
        for actor, to in ((one, other), (other, one)):
            actor.npc = replace(actor.npc, relations=(*actor.npc.relations, Relation(to.npc.id, text, kind)))

    def tie_the_leads(self, history_card: str) -> str:
        """Make the Scheme's ties, and give the past that the Plight deals to the boss and the underdog."""
        line = self._teller.line("history", history_card)
        history = self._teller.fill(line.text) if line else self._teller.reading("history", history_card)
        boss, underdog = map(self._casting.playing, ("boss", "underdog"))
        self.tie(boss, underdog, line.entry.label if line else "past", history)
        for tie in self._scheme.ties:
            one, other = map(self._casting.playing, tie.between)
            self.tie(one, other, tie.label, self._teller.fill(tie.text))
        return history

    def side(self, side: Side, parts: Sequence[Part]) -> Side:
        if self._tables.sides[side.side].faceless:
            facets = tuple(replace(it, text=self._teller.tell("sequel", it.facet)) for it in side.facets)
            return replace(side, facets=facets)
        face = next(actor for actor in self._casting.actors if actor.side == side.side and actor.part != CREW)
        goal = next(part.want for part in parts if part.npc == face.npc.id) or face.npc.portrayal.want
        facets = tuple(self._lever(side.side, place, it) for place, it in enumerate(side.facets))
        return replace(side, facets=facets, face=face.npc.id, goal=goal)

    def _lever(self, side: str, place: int, embodied: Embodiment) -> Embodiment:
        rule, owner, teller = self._tables.sides[side], self._casting.owners[side, place], self._teller
        forms = sorted(self._tables.forms, key=lambda form: embodied.form not in self._tables.forms[form])
        lever: Lever = self._required(rule.lever, *(f"{embodied.facet} {form}" for form in forms)).entry
        slots = {"owner": owner.npc.short_name, **self._props_for(lever)}
        text, turn, won = (teller.fill(it, **slots) for it in (lever.text, lever.turn, lever.won))
        told = replace(embodied, npc=owner.npc.id, text=text, turn=turn, won=won)
        if embodied.embodiment in _MOTIVES:
            told = replace(told, motive=teller.fill(getattr(lever, _MOTIVES[embodied.embodiment]), **slots))
        elif embodied.embodiment == "hidden":
            host = self._host(rule.hosts, self._casting.named_in(text, turn))
            told = replace(told, host=host.id, motive=teller.fill(lever.hidden, host=host.short_name, **slots))
        self.pulls.append(Pull(side, owner, lever, told, slots))
        return told

    def _host(self, parts: Sequence[str], named: Collection[str]) -> Npc:
        """Who knows of a Hidden Lever: if possible, no one whom the Lever itself names."""
        hosts = [self._casting.playing(part).npc for part in parts]
        hosts = [npc for npc in hosts if npc.id not in named] or hosts
        # Two reasons for one person's silence would contradict each other.
        unburdened = [npc for npc in hosts if all(pull.told.host != npc.id for pull in self.pulls)]
        return (unburdened or hosts)[0]

    def _props_for(self, lever: Lever) -> dict[str, str]:
        """Two Levers at one nook, or about one local, would be at odds, so each takes the Scheme's next."""
        told = f"{lever.text} {lever.turn} {lever.at}"
        return {prop: next(words) for prop, words in self._spare_props.items() if f"{{{prop}}}" in told}

    def _required(self, kind: str, *keys: str) -> Line:
        line = self._teller.line(kind, *keys)
        if line is None:
            raise NpcgenError(f"There is no '{kind}' line for {keys[0]}. Avoid fewer themes, or add one in a pack.")
        return line
