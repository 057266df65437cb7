"""An NPC, and a plot's numbers, in Yarn's terms. Nothing of T13's is shown."""

from itertools import groupby

from npcgen.cards.notation import suit_of
from npcgen.model.npc import Npc
from npcgen.model.plot import Embodiment, Plot, Scene, Side
from npcgen.model.rules import Rules
from npcgen.render.views.npc import Ability, Box, Group, NpcView, Row, Section
from npcgen.render.views.t13 import source_sections, story_rows
from npcgen.words import capital, counted, listed
from npcgen.yarn.characters import level_within, stat_block

_ABILITY_TITLES = {"super-annex": "Greatest", "power": "Greatest", "talent": "Notable", "skill": "Everyday"}


def yarn_view(npc: Npc, rules: Rules) -> NpcView:
    assert npc.yarn, "dealing and loading both supply it"
    yarn, it, block = npc.yarn, npc.portrayal, stat_block(npc.yarn, rules.yarn)
    weapon = f"{yarn.weapon}, reach {counted(yarn.reach, 'pace')}" if yarn.reach else f"{yarn.weapon}, ranged"
    (standard, *_), larger = (
        block.zones.values(),
        [f"{count} {scale}" for scale, count in list(block.zones.items())[1:]],
    )
    takes = (
        block.adversary_dice[0] + " or larger" * (len(block.adversary_dice) > 1) if block.adversary_dice else "no dice"
    )
    in_play = [
        Row(
            "Adversary",
            f"Takes {listed(block.adversary_dice, 'or')}. Ghost die {block.ghost_die}.",
            why="Dice as an Adversary",
        ),
        Row("Ally", f"Donated dice may show up to {block.largest_donation}.", why="Largest donation"),
        Row("Weapon", f"{capital(weapon)}.", why="Reach"),
        Row("Moves", f"{counted(standard, 'zone')} a turn, or {listed(larger, 'or')}.", why="Zones"),
    ]
    foci = [
        Row(name.title(), f"{block.steps[name]} steps ({' + '.join(pair)})", why=f"{name} steps")
        for name, pair in rules.yarn.foci.items()
    ]
    fight = next(iter(block.steps))
    threat = (
        f"level {yarn.level}, takes {takes}, ghost die {block.ghost_die}; {fight} {block.steps[fight]} steps; {weapon}"
    )
    return NpcView(
        *(npc.id, npc.name, it.role, it.look, it.quote),
        accent=suit_of(npc.card),
        badge=str(yarn.level),
        about=", ".join(filter(None, (npc.age, npc.pronouns))),
        rows=story_rows(npc, [Row("Overcome" if hitch.resolved else "Drawback", hitch.text) for hitch in npc.hitches]),
        walk_on=rules.types[npc.type].annex is not None,
        rolls=capital(threat),
        threat=threat,
        archetype=f"Level {yarn.level}",
        standing=["ranks"],
        boxes=[Box(name.title(), str(rank)) for name, rank in yarn.ranks.items()],
        leading=[Section("In play", "", in_play, 2), Section("Foci", "", foci, 2)],
        groups_title="Abilities",
        groups=[
            Group(title, "", "", [Ability(annex.name, annex.text, field=f"annexes.{at}") for at, annex in alike])
            for title, alike in groupby(enumerate(npc.annexes, 1), lambda it: _ABILITY_TITLES[it[1].kind])
        ],
        sections=[*source_sections(npc), *_know_how(npc, rules)],
        notes=npc.notes,
        reasons=npc.explain or (),
        facts={
            "pronouns": npc.pronouns,
            "age": npc.age,
            "level": yarn.level,
            "weapon": yarn.weapon,
            "reach": yarn.reach,
        },
    )


def _know_how(npc: Npc, rules: Rules) -> list[Section]:
    tasks = {
        label: "; ".join(it.task for it in npc.proficiencies if rules.circumstances[it.circumstance].halve == bad)
        for label, bad in (("Good at", False), ("Hopeless at", True))
    }
    rows = [Row(label, text) for label, text in tasks.items() if text]
    return [Section("Know-how", "", rows)] if rows else []


class YarnPlotTerms:
    shows_cards = False

    def __init__(self, rules: Rules) -> None:
        self._table = rules.yarn

    def about(self, plot: Plot) -> list[str]:
        return ["for Yarn"]

    def side(self, side: Side) -> str:
        return ""

    def lever(self, embodied: Embodiment) -> str:
        return ""

    def challenge(self, scene: Scene) -> list[str]:
        return [f"Adversary level {level_within(self._table.assumed.scene_level + scene.tension, self._table)}"]
