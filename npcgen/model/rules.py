"""Every table, as the one value that the rules are handed."""

from functools import cached_property

from npcgen.model import t13_tables as t13
from npcgen.model.deck import Card, Facet
from npcgen.model.table import Table
from npcgen.model.yarn_tables import YarnTable


class PeopleTable(Table):
    """The shape of `people` in `tables/people.yaml`."""

    default_genre: str
    pronouns: dict[str, int]
    neutral_pronouns: str
    circle: int
    most_ties: int
    fewest_lines: int
    role_line_chance: dict[str, int]
    age_words: dict[str, frozenset[str]]
    pronoun_words: dict[str, frozenset[str]]
    titles: frozenset[str]


class Genre(Table):
    text: str
    like: str | None = None


class Rules(Table):
    cards: dict[str, Card]
    facets: dict[str, Facet]
    boons: t13.BoonTable
    annexes: t13.AnnexTable
    conflict: t13.ConflictTable
    power_levels: dict[str, t13.PowerLevel]
    ages: dict[str, t13.Age]
    types: dict[str, t13.CharacterType]
    experience: t13.ExperienceTable
    stats: t13.StatTable
    circumstances: dict[str, t13.Circumstance]
    geometry: t13.GeometryTable
    i_ching: t13.IChingTable
    yarn: YarnTable
    genres: dict[str, Genre | str]
    themes: dict[str, str]
    opposites: dict[str, str]
    knacks: tuple[str, ...]
    people: PeopleTable

    def borrowed_genre(self, name: str) -> str | None:
        genre = self.genres[name]
        return self.people.default_genre if isinstance(genre, str) else genre.like

    @cached_property
    def groupings(self) -> dict[str, dict[str, tuple[str, ...]]]:
        """Each grouping's Stats, with their Facets by name."""
        return {
            grouping: {stat: self.facets_lettered(letters) for stat, letters in stats.items()}
            for grouping, stats in self.stats.groupings.items()
        }

    @cached_property
    def ruled_out_by(self) -> dict[str, str]:
        """Each trait rules out its opposite, and a knack rules out a second of itself."""
        mirrored = {other: trait for trait, other in self.opposites.items()}
        return self.opposites | mirrored | {knack: knack for knack in self.knacks}

    @cached_property
    def letter_values(self) -> dict[str, int]:
        return {letter: number for number, letters in self.geometry.letters.items() for letter in letters}

    def facets_lettered(self, letters: str) -> tuple[str, ...]:
        return tuple(map(self._facet_names.__getitem__, letters))

    @cached_property
    def _facet_names(self) -> dict[str, str]:
        return {facet.letter: name for name, facet in self.facets.items()}
