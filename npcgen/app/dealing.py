"""Dealing NPCs."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from npcgen.chance import Stream
from npcgen.content.library import Library, load_library
from npcgen.errors import OptionError, choose
from npcgen.generate.cast import deal_cast
from npcgen.generate.names import NameDealer
from npcgen.generate.options import NpcOptions, checked, short_text
from npcgen.generate.stock import Stock
from npcgen.model.document import Document

StrPath = str | os.PathLike[str]

_SYLLABLES = [consonant + vowel for consonant in "bdfghklmnprstvwz" for vowel in "aeio"]


def seed_or_new(seed: str | int | None) -> str:
    """A new seed is easy to say and to type."""
    if seed is not None:
        return short_text("--seed", str(seed)) or ""
    return "".join(_SYLLABLES[byte % len(_SYLLABLES)] for byte in os.urandom(5))


def paths(names: StrPath | Iterable[StrPath]) -> tuple[Path, ...]:
    return (Path(names),) if isinstance(names, str | os.PathLike) else tuple(map(Path, names))


def several(values: str | Sequence[str]) -> tuple[str, ...]:
    return (values,) if isinstance(values, str) else tuple(values)


def deal_npcs(
    count: int | None = None,
    *,
    seed: str | int | None = None,
    cards: str | Sequence[str] = (),
    role: str | None = None,
    name: str | None = None,
    pronouns: str | None = None,
    power: str | None = None,
    conflict: int | None = None,
    age: str | None = None,
    experience: str | None = None,
    type: str | None = None,
    scale: int | None = None,
    hitches: int | None = None,
    party_hitches: int | None = None,
    stats: str | None = None,
    level: int | None = None,
    genre: str | None = None,
    avoid: str | Sequence[str] = (),
    packs: Iterable[StrPath] = (),
    into: StrPath | None = None,
    plot: str | None = None,
) -> Document:
    """Deal a cast. The arguments are the options of `npcgen npc`; what is left out is dealt."""
    options = NpcOptions(
        count=count,
        cards=several(cards),
        role=role,
        name=name,
        pronouns=pronouns,
        power=power,
        conflict=conflict,
        age=age,
        experience=experience,
        type=type,
        scale=scale,
        hitches=hitches,
        party_hitches=party_hitches,
        stats=stats,
        level=level,
    )
    if into is not None:
        from npcgen.app.campaign import adding
        from npcgen.app.campaign.opening import open_campaign

        with open_campaign(Path(into), paths(packs), create=True) as context:
            document = adding.deal_npcs(context, options, seed_or_new(seed), genre, several(avoid), plot)
            return adding.save_dealt(context, document)
    if plot is not None:
        raise OptionError("--plot names a plot in a campaign. Add --into FOLDER.")
    stock = Stock(load_library(paths(packs)), seed_or_new(seed), genre, several(avoid))
    return Document(npcs=tuple(deal_cast(stock, options)))


def spare_names(
    count: int, seed: str, genre: str | None, style: str | None, pronouns: str | None, library: Library
) -> list[dict[str, str]]:
    rules, stream = library.rules, Stream(seed, "names")
    options = checked(NpcOptions(count=count, pronouns=pronouns), rules)
    styles = library.names(Stock(library, seed, genre).genre)
    chosen = [choose("--style", style, styles)] if style else styles
    dealer = NameDealer({name: styles[name] for name in chosen}, rules)
    people = (options.pronouns or stream.weighted(rules.people.pronouns) for _ in range(count))
    return [{"name": dealer.deal(it, stream), "pronouns": it} for it in people]
