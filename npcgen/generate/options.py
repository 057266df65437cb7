"""What the narrator asks of a deal."""

from dataclasses import dataclass, fields, replace

from npcgen.cards.notation import parse_cards
from npcgen.errors import OptionError, choose, within
from npcgen.model.rules import Rules
from npcgen.t13.boons import HIGHEST_BOON
from npcgen.t13.experience import TIERS
from npcgen.words import counted, one_line

MOST_NPCS = 100_000
LONGEST_TEXT = 200


@dataclass(frozen=True, slots=True, kw_only=True)
class NpcOptions:
    """Each option is spelt as on the command line. What is left as None is dealt."""

    count: int | None = None
    cards: tuple[str, ...] = ()
    role: str | None = None
    name: str | None = None
    pronouns: str | None = None
    power: str | None = None
    conflict: int | None = None
    age: str | None = None
    experience: str | None = None
    type: str | None = None
    scale: int | None = None
    hitches: int | None = None
    party_hitches: int | None = None
    stats: str | None = None
    level: int | None = None

    @property
    def given(self) -> tuple[str, ...]:
        """The options that shape each NPC, among those that were given."""
        names = (field.name for field in fields(self) if field.name not in ("count", "cards"))
        return tuple(name for name in names if getattr(self, name) is not None)


def checked(options: NpcOptions, rules: Rules) -> NpcOptions:
    """The same options in their proper spelling, or an error that names the wrong one."""
    choices = {
        "power": rules.power_levels,
        "age": rules.ages,
        "experience": TIERS,
        "type": rules.types,
        "stats": rules.groupings,
    }
    ranges = {
        "conflict": (rules.conflict.lowest, HIGHEST_BOON),
        "scale": (-HIGHEST_BOON, HIGHEST_BOON),
        "hitches": (1, max(character.max for character in rules.types.values())),
        "level": (1, rules.yarn.assumed.highest_level),
        "party_hitches": (0, len(rules.facets)),
    }
    for name, (lowest, highest) in ranges.items():
        if (number := getattr(options, name)) is not None:
            within(flag(name), number, lowest, highest)
    for name, known in choices.items():
        if (typed := getattr(options, name)) is not None:
            options = replace(options, **{name: choose(flag(name), typed, known)})  # type: ignore[arg-type]
    cards = parse_cards(options.cards)
    return replace(
        options,
        count=_count(options, cards),
        cards=cards,
        role=short_text("The role", options.role),
        name=short_text("--name", options.name),
        pronouns=_pronouns(short_text("--pronouns", options.pronouns), rules),
    )


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def short_text(option: str, typed: str | None) -> str | None:
    if typed is None:
        return None
    text = one_line(typed)
    if not 0 < len(text) <= LONGEST_TEXT:
        raise OptionError(f"{option} must have from 1 to {LONGEST_TEXT} characters.")
    return text


def _count(options: NpcOptions, cards: tuple[str, ...]) -> int:
    count = within("-n", len(cards) or 1 if options.count is None else options.count, 1, MOST_NPCS)
    if count < len(cards):
        raise OptionError(f"--card gives {len(cards)} cards, but -n asks for {counted(count, 'NPC')}. Drop -n.")
    if count > 1 and options.name is not None:
        raise OptionError(f"--name names one NPC, but {count:,} are being dealt. Drop --name, or deal one.")
    return count


def _pronouns(typed: str | None, rules: Rules) -> str | None:
    """`she` is short for `she/her`. Pronouns that we do not know are kept as typed."""
    known = {form: full for full in rules.people.pronouns for form in (full, full.partition("/")[0])}
    return typed and known.get(typed.lower(), typed)
