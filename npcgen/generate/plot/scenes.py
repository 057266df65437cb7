"""The Frame, the Loom and the Zenith, scene by scene."""

from collections.abc import Sequence
from dataclasses import replace

from npcgen.cards.deck import Deck
from npcgen.chance import Stream
from npcgen.content.plot_schema import HENCHMAN, ClueScene, Scheme, Threat
from npcgen.generate.plot.casting import CREW, Actor, Casting
from npcgen.generate.plot.parts import Pull
from npcgen.generate.plot.telling import Teller
from npcgen.model.party import Hero
from npcgen.model.plot import Choice, Clue, Scene, Side
from npcgen.model.plot_tables import PlotTables
from npcgen.model.rules import Rules
from npcgen.t13 import drama
from npcgen.t13.conflict import DOMINANT, PRESSED, facet_of
from npcgen.t13.spreads import lay_spread
from npcgen.words import uncapital


class SceneWriter:
    """Each method adds one scene, drawing its cards from the plot's deck."""

    def __init__(
        self,
        scheme: Scheme,
        sides: Sequence[Side],
        casting: Casting,
        teller: Teller,
        deck: Deck,
        tables: PlotTables,
        rules: Rules,
        chance: Stream,
    ) -> None:
        self._scheme, self._casting, self._teller, self._deck = scheme, casting, teller, deck
        self._tables, self._rules, self._chance = tables, rules, chance
        self._totals = {side.side: side.total for side in sides}
        self._tensions = [chance.branch("tension").choice(tables.drama.opening_tensions)]
        self._henchmen = (casting.playing(CREW).npc.id,)
        self.scenes: list[Scene] = []
        self.finds: list[Clue] = []
        self.hints: list[Clue] = []

    def hook(self, side: str, heroes: list[Hero]) -> None:
        """Pressed's Hook or Dominant's. The hero whom it catches is taken from `heroes`, while others remain."""
        kind, lead, place = ("way-in", "underdog", "home") if side == PRESSED else ("approach", "boss", "den")
        hook, aspect = cards = self._lay("hook")
        aim = self._rules.cards[aspect].readings["aspect"].text
        if heroes:
            facet = facet_of(aspect, self._rules, self._chance)
            hero = drama.hero_caught(self._rules.cards[aspect], facet, heroes, self._rules.boons.average)
            heroes[:] = [other for other in heroes if other is not hero] or heroes
            aim = f"{hero.name}, or else {uncapital(aim)}"
        asks = getattr(self._scheme.people, lead).hook
        request = self._teller.fill(f"{{{lead}}} {uncapital(asks)}")
        text = f"{self._teller.reading(kind, hook)} {request}"
        scene = self._draft("frame", "hook", self._teller.phrase(f"{kind}-title"), cards, f"{{{place}}}", text)
        self._add(replace(self._with_outcomes(scene, kind), aim=aim), self._casting.playing(lead).npc.id)

    def briefing(self) -> None:
        _, vector, *_ = cards = self._lay("revelation")
        text = f"{self._teller.reading('vector', vector)} {self._teller.fill(self._scheme.terms)}"
        scene = self._draft("frame", "revelation", self._teller.phrase("briefing-title"), cards, "{stage}", text)
        self._add(self._with_outcomes(scene, "briefing"), self._casting.playing("judge").npc.id)

    def clue(self, clue: ClueScene) -> None:
        teller, who = self._teller, self._casting.playing(clue.who)
        scene = self._warp(clue.title, clue.at, teller.fill(clue.text), clue.job, who)
        success = teller.fill(clue.won) or teller.phrase(
            f"{clue.job}-success", place=scene.place, target=who.npc.short_name
        )
        foes = self._henchmen if clue.job != "persuade" or self._crew_is_in(scene) else ()
        self._add(replace(scene, lead=teller.fill(clue.lead), success=success, foes=foes))
        self.finds.append(Clue(teller.fill(clue.find), scene.id))
        self.hints.append(Clue(teller.fill(clue.hint), scene.id))

    def move(self, actor: Actor, text: str, at: str, job: str) -> None:
        """A further Side makes things worse."""
        name, teller = actor.npc.short_name, self._teller
        scene = self._warp(
            teller.phrase("move-title", owner=name),
            teller.clause(at, owner=name),
            teller.fill(text, owner=name),
            job,
            actor,
        )
        success = teller.phrase("move-success", owner=name)
        self._add(replace(scene, success=success, foes=(actor.npc.id,), against=actor.side or DOMINANT))

    def _warp(self, title: str, at: str, text: str, job: str, who: Actor) -> Scene:
        fray, snag = cards = self._lay("warp")
        scene = self._draft("loom", "warp", title, cards, at, text)
        return replace(
            scene,
            job=job,
            target=who.npc.id if job == "persuade" else None,
            fray=self._teller.fray(job, fray, scene.place, who.npc.short_name),
            failure=self._teller.reading("snag", snag, place=scene.place),
        )

    def weft(self, *offers: Threat | Pull) -> None:
        """A breather, and then time for only one of two things."""
        sweeping, *frays = cards = self._lay("weft")
        choices = tuple(
            self._stop(offer, card) if isinstance(offer, Threat) else self._turn(offer, card)
            for offer, card in zip(offers, frays, strict=False)
        )
        text = self._teller.reading("sweeping", sweeping)
        scene = self._draft("loom", "weft", self._teller.phrase("weft-title"), cards, "{home}", text)
        foes = self._henchmen if any(choice.job == "stop" for choice in choices) else ()
        self._add(
            replace(self._with_outcomes(scene, "weft"), choices=choices, foes=foes), *(it.target for it in choices)
        )

    def _stop(self, step: Threat, card: str) -> Choice:
        teller, place = self._teller, self._teller.clause(step.at)
        fray = teller.fray("stop", card, place, "")
        return Choice(
            teller.threat(step),
            place,
            "stop",
            None,
            fray,
            teller.fill(step.stopped) or teller.phrase("step-stopped", place=place),
            teller.fill(step.done),
        )

    def _turn(self, pull: Pull, card: str) -> Choice:
        lever = pull.lever
        who = (pull.owner if lever.who == "owner" else self._casting.playing(lever.who)).npc
        place = self._teller.clause(lever.at, **pull.slots)
        return Choice(
            text=f"{pull.told.text} {pull.told.turn}",
            place=place,
            job=lever.job,
            target=who.id if lever.job == "persuade" else None,
            fray=self._teller.fray(lever.job, card, place, who.short_name),
            success=pull.told.won or "",
            otherwise=self._teller.fill(lever.lost, **pull.slots)
            or self._teller.phrase(f"{self._tables.sides[pull.side].lever}-missed", **pull.slots),
        )

    def finale(self, solution_card: str) -> None:
        cards, teller = self._lay("ordeal"), self._teller
        obstacle = cards[self._tables.spreads["ordeal"].index("obstacle")]
        title, text = teller.phrase("finale-title"), teller.fill(self._scheme.finale)
        scene = replace(
            self._with_outcomes(self._draft("zenith", "finale", title, cards, "{stage}", text), "finale"),
            fray=teller.reading("obstacle", obstacle),
            dilemma=teller.fill(self._scheme.dilemma),
            aids=teller.phrase("finale-aids"),
            short_cut=teller.reading("solution", solution_card),
            foes=tuple(actor.npc.id for actor in self._casting.actors if actor.side == DOMINANT),
        )
        self._add(scene)
        self.gather_everyone()

    def gain(self) -> str:
        """The reward."""
        card, *_ = cards = self._lay("gain")
        scene = self._draft(
            "zenith", "gain", self._teller.phrase("gain-title"), cards, "{home}", self._teller.reading("gain", card)
        )
        self._add(self._with_outcomes(scene, "gain"), *self._casting.named_in(scene.text))
        return scene.text

    def gather_everyone(self) -> None:
        self.scenes[-1] = replace(self.scenes[-1], cast=tuple(actor.npc.id for actor in self._casting.actors))

    def _lay(self, spread: str) -> tuple[str, ...]:
        return tuple(drawn.card for drawn in lay_spread(spread, self._deck.draw, self._tables, self._rules))

    def _draft(self, act: str, beat: str, title: str, cards: tuple[str, ...], at: str, text: str) -> Scene:
        number = 1 + sum(scene.act == act for scene in self.scenes)
        place = self._teller.clause(at)
        return Scene(id=f"{act}-{number}", act=act, beat=beat, title=title, place=place, text=text, cards=cards)

    def _with_outcomes(self, scene: Scene, kind: str) -> Scene:
        threat = self._teller.threat(self._scheme.steps[0])
        success, failure = (
            self._teller.phrase(f"{kind}-{outcome}", threat=threat) for outcome in ("success", "failure")
        )
        return replace(scene, success=success, failure=failure)

    def _crew_is_in(self, scene: Scene) -> bool:
        told, slots = f"{scene.text} {scene.fray}", self._teller.slots
        return slots["crew"][1:] in told or slots[HENCHMAN] in told

    def _add(self, scene: Scene, *people: str | None) -> None:
        """Settle the numbers, and who is there. Others whom the text names may be only spoken of."""
        tension = drama.next_tension(scene.beat, self._tensions, self._tables.drama)
        self._tensions.append(tension)
        present = dict.fromkeys(filter(None, [*people, scene.target, *scene.foes]))
        difficulty = drama.difficulty(self._totals[scene.against], tension)
        self.scenes.append(
            replace(
                scene,
                cast=tuple(present) or (self._casting.playing("underdog").npc.id,),
                tension=tension,
                stakes=drama.stakes(self._rules.cards[scene.cards[0]], scene.act, self._tables.drama),
                difficulty=None if scene.beat == "gain" else difficulty,
            )
        )
