"""Names that neither repeat nor sound alike within a cast."""

from collections.abc import Iterable, Sequence

from npcgen.chance import Stream
from npcgen.content.lines import NameStyles
from npcgen.errors import NpcgenError
from npcgen.model.rules import Rules
from npcgen.t13.geometry import short_name
from npcgen.words import fold

_BLIND_DRAWS = 6


class NameDealer:
    def __init__(self, styles: NameStyles, rules: Rules, taken: Iterable[str] = ()) -> None:
        self._styles, self._people = styles, rules.people
        self._given = {
            pronouns: [(name, style) for style, names in styles.items() for name in names.get(key, ())]
            for pronouns in rules.people.pronouns
            for key in [pronouns.partition("/")[0]]
        }
        self._whole = set(taken)
        self._used = {word for name in self._whole for word in name.split()}
        self._initials: set[str] = set()

    def pass_over(self, names: Iterable[str]) -> None:
        self._used.update(names)

    def deal(self, pronouns: str, stream: Stream) -> str:
        everyone = self._given.get(pronouns) or self._given[self._people.neutral_pronouns]
        everyone = everyone or [named for names in self._given.values() for named in names]
        if not everyone:
            raise NpcgenError("This genre has no names. Add some under 'names' in a pack.")
        for _ in range(_BLIND_DRAWS):  # once first names come round again, a whole name still should not
            given, style = self._given_name(everyone, stream)
            family = self._family_name(self._styles[style]["family"], stream)
            name = f"{given} {family}".strip()
            if name not in self._whole:
                break
        self._used.update((given, family))
        self._whole.add(name)
        self._initials.add(given[0])
        return name

    def _given_name(self, everyone: Sequence[tuple[str, str]], stream: Stream) -> tuple[str, str]:
        for _ in range(_BLIND_DRAWS):
            name, style = stream.choice(everyone)
            if name not in self._used and name[0] not in self._initials:
                return name, style
        unused = [named for named in everyone if named[0] not in self._used]
        if not unused:
            self._used.difference_update(name for name, _ in everyone)
        distinct = [named for named in unused if named[0][0] not in self._initials]
        if not distinct:
            self._initials.clear()
        return stream.choice(distinct or unused or everyone)

    def _family_name(self, names: Sequence[str], stream: Stream) -> str:
        if not names:
            return ""
        name = stream.choice(names)
        if name in self._used:
            unused = [name for name in names if name not in self._used]
            if not unused:
                self._used.difference_update(names)
            return stream.choice(unused or names)
        return name

    def pronouns_of(self, name: str) -> str:
        """Those that our tables give this name, or else the neutral ones."""
        short = fold(short_name(name, self._people.titles))
        fits = [pronouns for pronouns, names in self._given.items() if any(fold(it) == short for it, _ in names)]
        return fits[0] if len(fits) == 1 else self._people.neutral_pronouns
