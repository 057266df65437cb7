"""A creature's attacks, traits and weaknesses, as Annexes and Hitches."""

from collections.abc import Iterable, Mapping

from npcgen.convert.creature import Feature
from npcgen.convert.keywords import Keywords
from npcgen.model.conversion import Conversion
from npcgen.model.npc import Annex, Hitch
from npcgen.model.rules import Rules
from npcgen.model.t13_tables import AnnexKind
from npcgen.t13 import annexes, boons
from npcgen.words import capital, stopped, words_of

KINDS: dict[str, AnnexKind] = {"power": "power", "trait": "talent", "attack": "skill"}

# The opening of a description says what an ability is; the rest mentions all sorts of things.
_TELLING_CHARACTERS = 160


class AbilityMapper:
    def __init__(self, tables: Conversion, rules: Rules) -> None:
        self._tables, self._rules = tables, rules
        self._themes = Keywords({name: theme.words for name, theme in tables.ability_themes.items()})
        self._weaknesses = Keywords(tables.mapping.weaknesses)
        self._level = rules.power_levels[rules.conflict.level_without]

    def annexes(self, features: Iterable[Feature], facet_boons: Mapping[str, int]) -> tuple[Annex, ...]:
        """Powers first, and the strongest of each kind first."""
        order = list(KINDS.values())
        found = [self._annex(feature, facet_boons) for feature in features]
        return tuple(sorted(found, key=lambda annex: (order.index(annex.kind), -annex.boon)))

    def parts_of(self, kind: AnnexKind) -> int:
        """How many Facets join to make this kind: its Root, Channel and Umbrals."""
        return 2 + annexes.annex_formula(kind, self._level).umbrals

    def _annex(self, feature: Feature, facet_boons: Mapping[str, int]) -> Annex:
        kind = KINDS[feature.kind]
        # A power's damage shows its element, where `Breath Weapon` does not.
        named = self._themes.best(f"{feature.name} {feature.damage if kind == 'power' else ''}")
        theme = self._tables.ability_themes[
            named or self._themes.best(feature.text[:_TELLING_CHARACTERS]) or feature.kind
        ]
        formula = annexes.annex_formula(kind, self._level)
        umbrals, nimbeds = theme.umbrals[: formula.umbrals], theme.nimbeds[: formula.nimbeds]
        boon = boons.join(facet_boons[facet] for facet in (theme.root, theme.channel, *umbrals))
        dice = str(boons.dice_for(boon, self._rules.boons))
        draw, play = annexes.cards_for(kind, boon, self._rules.annexes)
        bare = words_of(feature.text) in ([], words_of(feature.damage), words_of(f"{feature.name} {feature.damage}"))
        use = f"Damage {feature.damage}" if bare and feature.damage else feature.text
        text = " ".join(stopped(capital(part)) for part in (feature.rank and f"Rank: {feature.rank}", use) if part)
        return Annex(kind, feature.name, boon, dice, draw, play, theme.root, theme.channel, umbrals, nimbeds, text)

    def hitches(self, weaknesses: Iterable[str], first: str, facet_boons: Mapping[str, int]) -> list[Hitch]:
        """A Flaw for each weakness. Those of one Facet are one Hitch, and none repeats the card's."""
        spare = [facet for facet in self._tables.mapping.weaknesses or self._rules.facets if facet != first]
        texts: dict[str, list[str]] = {}
        for weakness in weaknesses:
            facet = self._weaknesses.best(weakness)
            if facet is None or facet == first:
                facet = next((facet for facet in spare if facet not in texts), spare[0])
            texts.setdefault(facet, []).append(stopped(capital(weakness)))
        return [Hitch(facet, facet_boons[facet], text=" ".join(lines)) for facet, lines in texts.items()]
