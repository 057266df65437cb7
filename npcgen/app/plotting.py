"""Dealing plots."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from npcgen.app.dealing import StrPath, paths, seed_or_new, several
from npcgen.content.library import load_library
from npcgen.errors import OptionError
from npcgen.generate.plot import story
from npcgen.generate.plot.options import PlotOptions
from npcgen.generate.stock import Stock
from npcgen.model.document import Document
from npcgen.model.party import Hero
from npcgen.model.rules import Rules


def deal_plot(
    *,
    seed: str | int | None = None,
    rank: str | None = None,
    length: str | None = None,
    spread: str | None = None,
    cards: str | Sequence[str] = (),
    party: StrPath | None = None,
    power: str | None = None,
    genre: str | None = None,
    avoid: str | Sequence[str] = (),
    packs: Iterable[StrPath] = (),
    into: StrPath | None = None,
    recast: str | Sequence[str] = (),
) -> Document:
    """Deal a plot and its cast. The arguments are the options of `npcgen plot`; `recast` is `--with`."""
    library = load_library(paths(packs))
    options = PlotOptions(rank, length, spread, several(cards), heroes_in(party, library.rules), power)
    if into is not None:
        from npcgen.app.campaign import adding
        from npcgen.app.campaign.opening import open_campaign

        with open_campaign(Path(into), paths(packs), create=True) as context:
            document = adding.deal_plot(context, options, seed_or_new(seed), genre, several(avoid), several(recast))
            return adding.save_dealt(context, document)
    if recast:
        raise OptionError("--with names people in a campaign. Add --into FOLDER.")
    return story.deal_plot(library, Stock(library, seed_or_new(seed), genre, several(avoid)), options)


def heroes_in(party: StrPath | None, rules: Rules) -> tuple[Hero, ...]:
    if party is None:
        return ()
    from npcgen.store.party import load_party

    return load_party(Path(party), rules)
