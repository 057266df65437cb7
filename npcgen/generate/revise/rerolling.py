"""Deals parts of an NPC again, to something different."""

from collections.abc import Sequence
from dataclasses import replace

from npcgen.cards.deck import CARDS
from npcgen.chance import Stream
from npcgen.errors import NpcgenError, OptionError
from npcgen.generate.abilities import AbilityDealer
from npcgen.generate.explain import BY_HAND, explain
from npcgen.generate.numbers import Level
from npcgen.generate.portrayal import Portraitist
from npcgen.generate.revise.authorship import LINES_OF_FIELD, Authorship
from npcgen.generate.revise.fields import all_fields, item_of, locked_fields, named_fields
from npcgen.generate.revise.renumbering import Renumberer, has_own_numbers
from npcgen.generate.roles import read_role
from npcgen.generate.standing import Standing
from npcgen.generate.stock import Stock
from npcgen.generate.yarn import with_look
from npcgen.model.document import lines_of
from npcgen.model.npc import Npc


def can_deal(npc: Npc, field: str) -> bool:
    """What came from a stat block or a promotion cannot be dealt."""
    if field == "card":
        return not has_own_numbers(npc)
    if npc.source is None or field == "name":
        return True
    return npc.source.mind == "person" and field in ("quote", "manner", "want", "secret", "hitch-1")


class Reroller:
    def __init__(self, npc: Npc, stock: Stock, authorship: Authorship) -> None:
        self.npc, self._stock, self._rules, self._authorship = npc, stock, stock.rules, authorship
        self._chance = Stream(stock.seed, "reroll", npc.id)
        stock.lines.start_hand(lines_of(npc))

    def chosen(self, fields: Sequence[str], keep: Sequence[str]) -> list[str]:
        """The fields named; or, with none, all that are not kept, locked or the narrator's own."""
        npc = self.npc
        asked, locked = named_fields(fields, npc), locked_fields(npc)
        for field in asked:
            if field in locked:
                raise NpcgenError(f"{npc.name}'s {field} is locked. Unlock it with: edit --unlock {field}")
            if not can_deal(npc, field):
                raise OptionError(
                    f"{npc.name}'s {field} comes from a stat block or a promotion, so it cannot be dealt."
                )
        kept = {*locked, *named_fields(keep, npc)}
        kept |= {"card"} if "hitch-1" in kept and not fields else set()  # the card brings the first Hitch
        free = asked if fields else [it for it in all_fields(npc) if can_deal(npc, it) and self.is_dealt(it)]
        return [field for field in free if field not in kept]

    def is_dealt(self, field: str) -> bool:
        npc = self.npc
        if field in npc.given:
            return False
        if field == "name":
            return npc.name_forms.get("full") == npc.name
        if field == "card":
            untouched = not any(it.how.startswith(BY_HAND) for it in explain(npc, self._rules))
            return untouched and all(map(self._authorship.item_is_dealt, npc.hitches[:1]))
        if field in LINES_OF_FIELD:
            return self._authorship.field_is_dealt(npc, field)
        return self._authorship.item_is_dealt(item_of(npc, field))

    def new_name(self) -> str:
        return self._stock.names.deal(self.npc.pronouns, self._chance.branch("name"))

    def reroll(self, fields: Sequence[str]) -> Npc:
        """Every field but the name, which must be followed through other files too."""
        for field in fields:
            kind, _, number = field.partition("-")
            if field == "card":
                card = self._chance.branch("card").choice([card for card in CARDS if card != self.npc.card])
                self.npc = Renumberer(self.npc, self._stock, self._authorship).renumbered({}, card)
            elif field in LINES_OF_FIELD:
                self._portrayal(field)
            elif kind == "hitch":
                self._hitch(int(number) - 1)
            elif kind == "annex":
                self._annex(int(number) - 1)
            elif kind == "task":
                self._task(int(number) - 1)
        return replace(self.npc, given=tuple(it for it in self.npc.given if it not in fields))

    def _role_key(self) -> str:
        dealt = self._authorship.field_is_dealt(self.npc, "role")
        asked = None if dealt else read_role(self.npc.portrayal.role, self._stock.lines.pools, self._rules)
        return (asked.key or "") if asked else self.npc.lines["role"]

    def _portraitist(self) -> Portraitist:
        artist = Portraitist(self.npc.card, self.npc.age, self._stock.lines, self._rules, self._chance)
        artist.role_key = self._role_key()
        return artist

    def _portrayal(self, field: str) -> None:
        artist = self._portraitist()
        if field == "secret":
            texts = dict(zip(("secret", "hook"), artist.secret_and_hook(), strict=True))
        else:
            texts = {field: artist.role(None) if field == "role" else getattr(artist, field)()}
        self.npc = replace(self.npc, portrayal=replace(self.npc.portrayal, **texts), lines=self.npc.lines | artist.ids)
        if field == "look":
            self.npc = with_look(self.npc, texts[field], self._rules)

    def _hitch(self, place: int) -> None:
        hitches = list(self.npc.hitches)
        if place < len(hitches):
            hitches[place] = self._portraitist().worded(hitches[place], first=not place)
        self.npc = replace(self.npc, hitches=tuple(hitches))

    def _annex(self, place: int) -> None:
        annexes = list(self.npc.annexes)
        if place < len(annexes):  # a new card may have left fewer
            old = annexes[place]
            annexes[place] = next(iter(self._abilities(place).of_kind(old.kind, 1, old.boon, None)), old)
        self.npc = replace(self.npc, annexes=tuple(annexes))

    def _task(self, place: int) -> None:
        tasks = list(self.npc.proficiencies)
        old = tasks[place]
        kind = "blunder" if self._rules.circumstances[old.circumstance].halve else "hobby"
        of_trade = kind == "hobby" and ".hobby." not in (old.line or "")
        line = self._abilities(place).one_task(kind, self._role_key() if of_trade else None)
        tasks[place] = replace(old, task=line.text, line=line.id) if line else old
        self.npc = replace(self.npc, proficiencies=tuple(tasks))

    def _abilities(self, turn: int = 0) -> AbilityDealer:
        npc = self.npc
        standing = Standing(npc.type, npc.age, npc.experience, len(npc.hitches))
        level = Level(npc.power, npc.conflict_boon)
        return AbilityDealer(npc.card, standing, level, self._stock.lines, self._rules, self._chance.branch(turn))
