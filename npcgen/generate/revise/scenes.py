"""New Frays and Snags for a plot's scenes. The clues, and all else, stay."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from npcgen.cards.deck import CARDS
from npcgen.chance import Stream
from npcgen.content.library import Library
from npcgen.content.lines import LineDealer
from npcgen.content.plot_schema import HENCHMAN
from npcgen.errors import NpcgenError, OptionError, choose
from npcgen.generate.plot.casting import CREW
from npcgen.generate.plot.telling import Teller
from npcgen.generate.stock import Stock
from npcgen.model.plot import Plot, Scene


class SceneReroller:
    def __init__(self, plot: Plot, names: Mapping[str, str], stock: Stock, library: Library) -> None:
        """`names` are what the plot's people go by, by id."""
        self._plot, self._names, self._stream = plot, names, Stream(stock.seed, "reroll", plot.id)
        self._pools = library.plot_pools(stock.genre)
        self._obstacle = library.plotting.spreads["ordeal"].index("obstacle")
        self._lines = LineDealer(self._pools, stock.avoid)
        slots = {HENCHMAN if it.part == CREW else it.part: names[it.npc] for it in plot.cast} | plot.slots
        self._teller = Teller(slots, self._lines, library.plotting, library.rules, self._stream)
        self._on_the_table = {plot.significator, *plot.grid, *plot.plight, *(c for it in plot.scenes for c in it.cards)}

    def rerolled(self, fields: Sequence[str], keep: Sequence[str]) -> Plot:
        plot = self._plot
        asked, kept = self.named(fields), {*plot.locks, *self.named(keep)}
        for scene in asked:
            if scene in plot.locks:
                raise NpcgenError(f"{scene} is locked. Unlock it with: edit --unlock {scene}")
        try:
            scenes = tuple(
                self._with_cards(it, self._new_cards(it))
                if it.id not in kept and (it.id in asked if fields else _has_fray(it) and self._is_dealt(it))
                else it
                for it in plot.scenes
            )
        except LookupError as error:
            raise NpcgenError(f"“{plot.title}” lacks the 'slots', 'cast' or 'cards' that it was dealt with.") from error
        return replace(plot, scenes=scenes)

    def named(self, typed: Sequence[str]) -> list[str]:
        words = [word.strip().removeprefix("scene").lstrip("s:.- ") for text in typed for word in text.split(",")]
        scenes = {scene.id: scene for scene in self._plot.scenes}
        by_number = {str(number): key for number, key in enumerate(scenes, 1)}
        found = [by_number.get(word) or choose("A scene", word, scenes) for word in words if word]
        for key in found:
            if not _has_fray(scenes[key]):
                others = ", ".join(key for key, scene in scenes.items() if _has_fray(scene))
                raise OptionError(f"{key} has no Fray or Snag. These have: {others}.")
        return found

    def _new_cards(self, scene: Scene) -> tuple[str, ...]:
        places = [self._obstacle] if scene.beat == "finale" else range(bool(scene.choices), len(scene.cards))
        cards = list(scene.cards)
        for place in places:
            left = [card for card in CARDS if card not in self._on_the_table]
            cards[place] = self._stream.choice(
                left or [it for it in CARDS if it not in (*cards, self._plot.significator)]
            )
            self._on_the_table.add(cards[place])
        return tuple(cards)

    def _is_dealt(self, scene: Scene) -> bool:
        return self._with_cards(scene, scene.cards) == scene

    def _with_cards(self, scene: Scene, cards: tuple[str, ...]) -> Scene:
        teller = self._teller
        if scene.beat == "finale":
            return replace(scene, cards=cards, fray=teller.reading("obstacle", cards[self._obstacle]))
        if scene.choices:
            choices = (
                replace(it, fray=teller.fray(it.job, card, it.place, self._names.get(it.target or "", "")))
                for it, card in zip(scene.choices, cards[1:], strict=False)
            )
            return replace(scene, cards=cards, choices=(*choices, *scene.choices[len(cards) - 1 :]))
        fray = teller.fray(scene.job or "reach", cards[0], scene.place, self._names.get(scene.target or "", ""))
        return replace(scene, cards=cards, fray=fray, failure=teller.reading("snag", cards[1], place=scene.place))


def _has_fray(scene: Scene) -> bool:
    return bool(scene.fray or scene.choices)
