"""A plot as templates see it: people by name, and numbers in the terms of one game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from npcgen.cards.notation import suit_of
from npcgen.model.npc import Reason
from npcgen.model.plot import Choice, Embodiment, Ending, Part, Plot, Scene, Side, Step
from npcgen.render.views.npc import NpcView, Row
from npcgen.words import capital, listed

_LEVER_LABELS = {"pressed": "Trouble", "above": "Leaning"}


class PlotTerms(Protocol):
    """How one game states a plot's numbers."""

    shows_cards: bool

    def about(self, plot: Plot) -> list[str]: ...
    def side(self, side: Side) -> str: ...
    def lever(self, embodied: Embodiment) -> str: ...
    def challenge(self, scene: Scene) -> list[str]: ...


class ChoiceView(NamedTuple):
    text: str
    rows: Sequence[Row]


class SceneView(NamedTuple):
    id: str
    label: str  # `Loom 2`
    act: str
    title: str
    place: str
    facts: Sequence[str]  # where and who, then the numbers
    cards: Sequence[str]
    lead: str
    text: str
    choices: Sequence[ChoiceView]
    rows: Sequence[Row]
    people: Sequence[NpcView]
    then: str  # the part of a larger plot that is played next


class SideView(NamedTuple):
    name: str
    numbers: str
    face: str
    goal: str
    levers: Sequence[Row]
    spare: Sequence[Row]  # how to turn the Levers that no scene offers


class Member(NamedTuple):
    npc: NpcView
    part: str
    side: str
    rows: Sequence[Row]  # what this plot adds to someone known from elsewhere


class PlotView(NamedTuple):
    id: str
    title: str
    opening: str
    public: bool = False
    one_shot: bool = False
    card: str = ""
    accent: str = "unsuited"
    about: Sequence[str] = ()
    grid: Sequence[str] = ()
    premise: str = ""
    background: Sequence[Row] = ()
    sides: Sequence[SideView] = ()
    steps: Sequence[Step] = ()
    cast: Sequence[Member] = ()
    scenes: Sequence[SceneView] = ()
    clues: Sequence[Row] = ()  # labelled by scene, in the order that they are found
    reward: str = ""
    endings: Sequence[Ending] = ()
    notes: str = ""
    reasons: Sequence[Reason] = ()


class PlotViewer:
    def __init__(self, people: Mapping[str, NpcView], titles: Mapping[str, str], terms: PlotTerms) -> None:
        self._people, self._titles, self._terms = people, titles, terms

    def view(self, plot: Plot) -> PlotView:
        scenes = self._scenes(plot)
        within = [f"part of “{self._titles.get(plot.parent, plot.parent)}”"] if plot.parent else []
        background = [Row("People say", capital(plot.slots.get("lie", "")) + ".")] if "lie" in plot.slots else []
        background += [Row("And" if at else "In truth", it.text) for at, it in enumerate(plot.revelations)]
        background += [Row("History", plot.history), Row("Just now", plot.situation)]
        return PlotView(
            id=plot.id,
            title=plot.title,
            opening=plot.opening,
            one_shot=plot.length == "one-shot",
            card=plot.significator if self._terms.shows_cards else "",
            accent=suit_of(plot.significator),
            about=[plot.rank if plot.length == "full" else plot.length, *within, *self._terms.about(plot)],
            grid=plot.grid if self._terms.shows_cards else (),
            premise=plot.premise,
            background=[row for row in background if row.text],
            sides=[self._side(side, plot) for side in plot.sides],
            steps=plot.steps,
            cast=[self._member(part) for part in plot.cast],
            scenes=scenes,
            clues=[Row(scene.label, row.text) for scene in scenes for row in scene.rows if row.label == "Clue"],
            reward="" if any(scene.text == plot.reward for scene in plot.scenes) else plot.reward,
            endings=plot.endings,
            notes=plot.notes,
            reasons=plot.explain or (),
        )

    def _person(self, npc: str) -> NpcView:
        """Someone who is not in this document is still named, by their id."""
        return self._people.get(npc) or NpcView(npc, npc.replace("-", " ").title(), "", "", "")

    def _member(self, part: Part) -> Member:
        lines = (("Here", part.post), ("Wants", part.want), ("Secret", part.secret), ("Hook", part.hook))
        rows = [Row(label, capital(text)) for label, text in lines if text]
        return Member(self._person(part.npc), part.part, (part.side or "no side").replace("-", " "), rows)

    def _side(self, side: Side, plot: Plot) -> SideView:
        offered = " ".join(choice.text for scene in plot.scenes for choice in scene.choices)
        levers = []
        for it in side.facets:
            levers.append(
                Row(_LEVER_LABELS.get(side.side, "Means" if side.face else "Unseen"), it.text, self._terms.lever(it))
            )
            levers += [Row("Hidden" if it.host else "Why", it.motive)] if it.motive else []
        spare = [
            Row(self._person(it.npc or "").name, f"{it.text} {it.turn}", it.won or "")
            for it in side.facets
            if it.turn and it.turn not in offered
        ]
        face = self._person(side.face).name if side.face else ""
        return SideView(side.side.replace("-", " ").title(), self._terms.side(side), face, side.goal, levers, spare)

    def _scenes(self, plot: Plot) -> list[SceneView]:
        breathers = [scene.id for scene in plot.scenes if scene.beat == "weft"]
        # The parts of a larger plot are played at even intervals, after its breathers.
        after = {
            breathers[at * len(breathers) // len(plot.parts)]: part for at, part in enumerate(plot.parts) if breathers
        }
        return [self._scene(scene, plot, self._titles.get(after.get(scene.id, ""), "")) for scene in plot.scenes]

    def _scene(self, scene: Scene, plot: Plot, then: str) -> SceneView:
        clues = [clue.text for revelation in plot.revelations for clue in revelation.clues if clue.scene == scene.id]
        foes = [self._person(npc) for npc in scene.foes]
        rows = [
            Row("Which hero", scene.aim or ""),
            Row("In the way", scene.fray or ""),
            Row("Foes", "; ".join(", ".join(filter(None, (it.name, it.role, it.threat))) for it in foes)),
            *(Row("Clue", clue) for clue in clues),
            Row("Dilemma", scene.dilemma or ""),
            Row("Short cut", scene.short_cut or ""),
            Row("The odds", scene.aids or ""),
            Row("Success", "" if scene.choices else scene.success),
            Row("Failure", "" if scene.choices else scene.failure, "They still get the clues." if clues else ""),
        ]
        people = [self._person(npc) for npc in scene.cast]
        where = [f"At {scene.place}"] if scene.place else []
        # Not "with": a scene may turn on someone who is only next door.
        present = [f"involving {listed(it.name for it in people) if len(people) < 5 else 'everyone'}"] if people else []
        return SceneView(
            id=scene.id,
            label=capital(scene.id.replace("-", " ")),
            act=scene.act.title(),
            title=scene.title,
            place="".join(where),
            facts=[", ".join(where + present), *(self._terms.challenge(scene) if scene.beat != "gain" else ())],
            cards=scene.cards if self._terms.shows_cards else (),
            lead=scene.lead or "",
            text=scene.text,
            choices=[_choice(choice) for choice in scene.choices],
            rows=[row for row in rows if row.text],
            people=people,
            then=then,
        )


def _choice(choice: Choice) -> ChoiceView:
    rows = [Row("In the way", choice.fray), Row("If done", choice.success), Row("If left or failed", choice.otherwise)]
    return ChoiceView(choice.text, [row for row in rows if row.text])
