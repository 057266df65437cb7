"""One neutral creature in, one Archetype out."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count

from npcgen.arithmetic import mean_boon
from npcgen.chance import Stream
from npcgen.content.library import Library
from npcgen.convert import scores
from npcgen.convert.abilities import KINDS, AbilityMapper
from npcgen.convert.creature import ARMOUR, HIT_POINTS, Creature
from npcgen.convert.nature import Naturalist
from npcgen.convert.portrayal import AGE, portray
from npcgen.convert.yarn import converted_yarn
from npcgen.generate.stock import NOBODY, Known, Stock
from npcgen.model.games import Game
from npcgen.model.npc import CONVERTED, Annex, Boons, Hitch, Npc, Proficiency, Source, Stat, Trait
from npcgen.t13 import boons, power
from npcgen.t13.geometry import geometry, name_forms
from npcgen.t13.i_ching import hexagrams
from npcgen.t13.stats import facet_boons
from npcgen.words import listed, one_line, slug

_DAMAGE = "Damage"
_FIRST_DETAILS = (_DAMAGE, ARMOUR, HIT_POINTS, scores.TOUGHNESS)


class Mapper:
    def __init__(
        self,
        library: Library,
        seed: str,
        *,
        grouping: str | None,
        genre: str | None,
        avoid: tuple[str, ...],
        known: Known = NOBODY,
    ) -> None:
        self._library, self._rules, self._tables = library, library.rules, library.conversion
        self._seed, self._grouping, self._genre, self._avoid = seed, grouping, genre, avoid
        self._naturalist = Naturalist(self._tables)
        self._abilities = AbilityMapper(self._tables, self._rules)
        self._stocks: dict[str | None, Stock] = {}
        self._known, self._seats = known, count(1)
        self.ids = set(known.ids)

    def npc(self, creature: Creature, given_card: str | None = None) -> Npc:
        rules, game = self._rules, self._tables.games[creature.system]
        name, seat = one_line(creature.name) or "Unnamed", next(self._seats)
        chance = Stream(self._seed, "creature", seat)
        creature = self._with_scores(creature, game)
        unscaled = scores.attribute_boons(creature.attributes, game, self._tables)
        source = self._source(creature, game, unscaled)
        scale = self._tables.grades[source.grade].scale
        stats = self._stats(game, unscaled, scale)
        by_facet = facet_boons(stats)
        nature = self._naturalist.nature_of(creature, game, unscaled)
        card = given_card or nature.card or self._card_for_best_stat(by_facet, chance)
        archetype, stock = rules.cards[card].npc, self._stock(game)
        first = Hitch(archetype.hitch, by_facet[archetype.hitch], card=card)
        portrayal, first, lines = portray(
            creature, nature, self._bearing(game, unscaled, chance), first, stock.lines, self._tables, rules, chance
        )
        hitches = (first, *self._abilities.hitches(creature.weaknesses, first.facet, by_facet))
        annexes = self._abilities.annexes(creature.features, by_facet)
        personality = boons.join(power.personality_parts(archetype.persona, archetype.core, hitches, by_facet))
        forms = name_forms(name, rules) if nature.family is None else {"full": name, "short": name}
        npc = Npc(
            id=slug(name, self.ids),
            name=name,
            portrayal=portrayal,
            card=card,
            archetype=archetype.archetype,
            type=next(iter(rules.types)),
            age=AGE,
            experience="fresh",
            power=CONVERTED,
            scale=scale,
            boons=self._boons(stats, annexes, personality),
            persona=Trait(archetype.persona),
            core=Trait(archetype.core),
            hitches=hitches,
            stats=stats,
            annexes=annexes,
            proficiency_die=rules.ages[AGE].die,
            proficiencies=self._proficiencies(creature, game),
            geometry=geometry(forms["short"], rules),
            hexagrams=hexagrams(by_facet, rules, chance.branch("hexagrams")),
            yarn=converted_yarn(creature, unscaled, game, self._tables.grades[source.grade].yarn_level, rules),
            source=replace(source, mind=nature.mind),
            name_forms=forms,
            genre=stock.genre,
            seed=self._seed,
            seat=seat,
            given=("card", "name") if given_card else ("name",),
            lines=lines,
        )
        self.ids.add(npc.id)
        return npc

    def _bearing(self, game: Game, unscaled: Mapping[str, int], chance: Stream) -> str:
        bearings = self._tables.mapping.bearings
        best = {name: max(unscaled[key] for key in keys) for name, keys in game.yarn.items() if name in bearings}
        lines = [line for name, boon in best.items() if boon == max(best.values()) for line in bearings[name]]
        return chance.branch("look").choice(lines) if lines else ""

    def _stock(self, game: Game) -> Stock:
        genre = self._genre or (game.genre if game.genre in self._rules.genres else None)
        if genre not in self._stocks:
            self._stocks[genre] = Stock(self._library, self._seed, genre, self._avoid, self._known)
        return self._stocks[genre]

    def _with_scores(self, creature: Creature, game: Game) -> Creature:
        if creature.attributes or game.scores != "inferred":
            return creature
        mind = self._naturalist.nature_of(creature, game, {}).mind
        doubts = (*creature.doubts, "No scores are printed, so they are inferred from Hit Dice, armour and movement.")
        return replace(creature, attributes=scores.inferred_scores(creature, self._tables, mind), doubts=doubts)

    def _source(self, creature: Creature, game: Game, unscaled: Mapping[str, int]) -> Source:
        assumed = list(creature.doubts)
        lacking = [key for key in game.attributes if creature.attributes.get(key) is None]
        if lacking:
            taken = (f"{game.attributes[key].stat} is Boon {unscaled[key]}" for key in lacking)
            assumed.append(f"With no score printed, {listed(taken)} before Scale.")
        grade = scores.rated_grade(creature.rating, game, self._tables)
        if grade is None:
            grade = scores.estimated_grade(creature, unscaled, self._tables)
            assumed.append(f"With no rating, it is graded {grade} from its scores and hit points.")
        damage = "; ".join(f"{it.name} {it.damage}" for it in creature.features if it.damage)
        details = {_DAMAGE: damage, **creature.details, "Size": creature.size, "Type": creature.kind}
        return Source(
            system=creature.system,
            game=game.name,
            attributes={key: creature.attributes[key] for key in game.attributes if key in creature.attributes},
            rating=creature.rating,
            grade=grade,
            skills={skill.name: skill.printed for skill in creature.skills},
            details={label: details[label] for label in (*_FIRST_DETAILS, *details) if details.get(label)},
            assumed=tuple(assumed),
        )

    def _stats(self, game: Game, unscaled: Mapping[str, int], scale: int) -> tuple[Stat, ...]:
        own = tuple(
            Stat(attribute.stat, boons.clamp(unscaled[key] + scale), self._rules.facets_lettered(attribute.facets))
            for key, attribute in game.attributes.items()
        )
        if self._grouping is None:
            return own
        by_facet = facet_boons(own)
        return tuple(
            Stat(name, mean_boon(by_facet[facet] for facet in facets), facets)
            for name, facets in self._rules.groupings[self._grouping].items()
        )

    def _boons(self, stats: tuple[Stat, ...], annexes: tuple[Annex, ...], personality: int) -> Boons:
        """The best Annex of each kind, or what the Facet Boon would make of one."""
        facet = mean_boon(stat.boon for stat in stats)
        best = {
            kind: max((it.boon for it in annexes if it.kind == kind), default=0)
            or boons.join([facet] * self._abilities.parts_of(kind))
            for kind in KINDS.values()
        }
        return Boons(facet, best["skill"], best["talent"], best["power"], personality)

    def _card_for_best_stat(self, by_facet: Mapping[str, int], chance: Stream) -> str:
        """For a person whose name says nothing: an ordinary card whose Persona is in their best Stat."""
        monstrous = {family.card for family in self._tables.families.values() if family.mind == "mindless"}
        personas = {
            name: by_facet[card.npc.persona]
            for name, card in self._rules.cards.items()
            if name not in monstrous and len(card.facets) == 1 and card.facets[0] in by_facet
        }
        best = max(personas.values())
        return chance.branch("card").choice([name for name, boon in personas.items() if boon == best])

    def _proficiencies(self, creature: Creature, game: Game) -> tuple[Proficiency, ...]:
        ladder = list(self._rules.circumstances)
        found = [Proficiency(it.name, scores.skill_rung(it.printed, game, self._rules)) for it in creature.skills]
        return tuple(sorted(found, key=lambda it: -ladder.index(it.circumstance)))
