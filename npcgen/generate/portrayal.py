"""The words that make an NPC a person: role, look, quote, manner, want, secret and Hitches."""

from npcgen.chance import Stream
from npcgen.content.lines import ANY, Line, LineDealer
from npcgen.generate.roles import AskedRole
from npcgen.model.npc import Hitch, Portrayal
from npcgen.model.rules import Rules


class Portraitist:
    """Deals the lines of one NPC, and notes their ids in `ids`."""

    def __init__(self, card: str, age: str, lines: LineDealer, rules: Rules, chance: Stream) -> None:
        self._card, self._age, self._lines, self._rules, self._chance = card, age, lines, rules, chance
        self._archetype = rules.cards[card].npc
        self.ids: dict[str, str] = {}
        self.role_key = ""

    def portrayal(self, asked: AskedRole | None) -> Portrayal:
        role = self.role(asked)
        return Portrayal(role, self.look(), self.quote(), self.manner(), self.want(), *self.secret_and_hook())

    def role(self, asked: AskedRole | None) -> str:
        if asked:
            self.role_key = asked.key or ""
            self._lines.rule_out(asked.rules_out)
            return asked.text
        text = self._text("role", (self._card, ANY))
        self.role_key = self.ids["role"]
        return text

    def look(self) -> str:
        return f"{self._text('figure', (self.role_key, ANY))} {self._text('dress', (self.role_key, ANY))}"

    def quote(self) -> str:
        return self._text("quote", self._role_or_card("quote"))

    def manner(self) -> str:
        return self._text("manner", (self._archetype.core, ANY))

    def want(self) -> str:
        return self._text("want", (self._archetype.persona, ANY))

    def secret_and_hook(self) -> tuple[str, str]:
        stream = self._chance.branch("secret")
        line = self._line("secret", self._role_or_card("secret"), stream)
        fillings: dict[str, str] = {}
        return self._lines.fill(line.text, stream, fillings), self._lines.fill(line.hook, stream, fillings)

    def worded(self, hitch: Hitch, *, first: bool) -> Hitch:
        stream = self._chance.branch(f"hitch {hitch.facet}")
        kind, keys = "resolved" if hitch.resolved else hitch.tier, (hitch.facet,)
        line = None
        if not first and self._rules.ages[self._age].marks_of_age:
            line = self._lines.deal_for_age_alone(kind, hitch.facet, self._age, stream)
        line = line or self._lines.deal(kind, keys, self._age, stream)
        # Where --avoid has removed every line, the Facet's own words will serve.
        text = self._lines.fill(line.text, stream) if line else self._rules.facets[hitch.facet].hitch.text
        return Hitch(hitch.facet, hitch.bane, hitch.tier, hitch.resolved, text, hitch.card, line.id if line else None)

    def _role_or_card(self, kind: str) -> tuple[str, ...]:
        role_wins = self._chance.branch(f"{kind} source").below(100) < self._rules.people.role_line_chance[kind]
        # A card's lines assume an ordinary body and an ordinary life.
        role_wins = role_wins or ("figure", self.role_key) in self._lines.pools
        return (self.role_key, self._card, ANY) if role_wins else (self._card, self.role_key, ANY)

    def _text(self, kind: str, keys: tuple[str, ...]) -> str:
        stream = self._chance.branch(kind)
        return self._lines.fill(self._line(kind, keys, stream).text, stream)

    def _line(self, kind: str, keys: tuple[str, ...], stream: Stream) -> Line:
        line = self._lines.deal(kind, keys, self._age, stream)
        # Where --avoid has removed all that suit, another card's or Facet's line is better than none.
        line = line or self._lines.require(kind, (*keys, *self._rules.cards, *self._rules.facets), self._age, stream)
        self.ids[kind] = line.id
        return line
