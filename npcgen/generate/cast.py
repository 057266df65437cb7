"""Deals whole NPCs, so that no two in a cast share a card, a name or a line."""

from collections.abc import Iterable

from npcgen.cards.deck import Deck
from npcgen.chance import Stream
from npcgen.generate.abilities import AbilityDealer
from npcgen.generate.numbers import deal_numbers, level_for
from npcgen.generate.options import NpcOptions, checked
from npcgen.generate.portrayal import Portraitist
from npcgen.generate.roles import implied_pronouns, read_role
from npcgen.generate.standing import StandingDealer
from npcgen.generate.stock import Stock
from npcgen.generate.ties import with_ties
from npcgen.generate.yarn import deal_weapon, yarn_of
from npcgen.model.npc import Npc, Trait
from npcgen.model.rules import Rules
from npcgen.t13.geometry import geometry, name_forms
from npcgen.t13.i_ching import hexagrams
from npcgen.words import slug


class NpcDealer:
    """Deals NPCs to one set of checked options."""

    def __init__(self, stock: Stock, options: NpcOptions) -> None:
        self._stock, self._options, self._rules = stock, options, stock.rules
        self._role = read_role(options.role, stock.lines.pools, stock.rules) if options.role else None
        self._standings = StandingDealer(options, stock.rules, self._role.likely_ages if self._role else ())
        self._level = level_for(options, stock.rules)
        self._given = options.given
        self._pronouns = (
            options.pronouns
            or implied_pronouns(options.role or "", stock.rules)
            or (options.name and (implied_pronouns(options.name, stock.rules) or stock.names.pronouns_of(options.name)))
        )

    def deal(self, card: str, *, card_given: bool = False, root: str | None = None, traits: Iterable[str] = ()) -> Npc:
        stock, rules = self._stock, self._rules
        stock.seats += 1
        stock.lines.start_hand()
        stock.lines.rule_out(rules.ruled_out_by[trait] for trait in traits)
        chance = Stream(stock.seed, "npc", stock.seats)
        standing = self._standings.deal(chance)
        numbers = deal_numbers(card, standing, self._level, self._options, rules, chance)
        pronouns = self._pronouns or chance.branch("pronouns").weighted(rules.people.pronouns)
        name = self._options.name or stock.names.deal(pronouns, chance.branch("name"))
        forms = name_forms(name, rules)
        portraitist = Portraitist(card, standing.age, stock.lines, rules, chance)
        portrayal = portraitist.portrayal(self._role)
        abilities = AbilityDealer(card, standing, self._level, stock.lines, rules, chance)
        weapon = deal_weapon(portrayal.look, card, standing.age, stock.genre, rules, chance)
        npc = Npc(
            id=slug(name, stock.ids),
            name=name,
            pronouns=pronouns,
            portrayal=portrayal,
            card=card,
            archetype=archetype_name(card, standing.age, rules),
            type=standing.type,
            age=standing.age,
            experience=standing.experience,
            power=self._level.name,
            scale=numbers.scale,
            conflict_boon=self._level.conflict,
            boons=numbers.boons,
            persona=Trait(rules.cards[card].npc.persona),
            core=Trait(rules.cards[card].npc.core),
            hitches=tuple(portraitist.worded(it, first=not place) for place, it in enumerate(numbers.hitches)),
            stats=numbers.stats,
            annexes=abilities.annexes(numbers.boons, root),
            proficiency_die=rules.ages[standing.age].die,
            proficiencies=abilities.proficiencies(portraitist.role_key),
            geometry=geometry(forms["short"], rules),
            hexagrams=hexagrams(numbers.facet_boons, rules, chance.branch("hexagrams")),
            yarn=yarn_of(numbers.facet_boons, numbers.boons.facet, self._options.level, weapon, rules),
            name_forms=forms,
            genre=stock.genre,
            seed=stock.seed,
            seat=stock.seats,
            given=("card", *self._given) if card_given else self._given,
            lines=portraitist.ids,
        )
        stock.ids.add(npc.id)
        return npc


def archetype_name(card: str, age: str, rules: Rules) -> str:
    archetype = rules.cards[card].npc
    return archetype.archetype if rules.ages[age].grown else archetype.young_archetype or archetype.archetype


def deal_cast(stock: Stock, options: NpcOptions) -> list[Npc]:
    options = checked(options, stock.rules)
    dealer = NpcDealer(stock, options)
    deck = Deck(Stream(stock.seed, "cast deck"), drawn=options.cards)
    cast = [dealer.deal(card, card_given=True) for card in options.cards]
    cast += [dealer.deal(deck.draw()) for _ in range((options.count or 1) - len(options.cards))]
    return with_ties(cast, stock)
