"""Converting files, folders and pastes."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from npcgen.app.dealing import StrPath, paths, seed_or_new, several
from npcgen.cards.notation import parse_cards
from npcgen.content.folders import data_files
from npcgen.content.library import Library, load_library
from npcgen.convert.creature import Creature
from npcgen.convert.mapper import Mapper
from npcgen.convert.reading import read_creatures
from npcgen.errors import NpcgenError, OptionError, choose
from npcgen.generate.stock import NOBODY, Known
from npcgen.inputs.text import read_source_bytes, source_name
from npcgen.model.conversion import Conversion
from npcgen.model.document import Document
from npcgen.words import counted

if TYPE_CHECKING:
    from npcgen.app.campaign.context import Context

_SUFFIXES = ".txt .md .markdown .html .htm .csv .tsv .xlsx .json .jsonl .yaml .yml .db .monster".split()
_LOOKED_FOR = (
    "Looked for labelled scores (STR DEX CON…, Accurate Cunning…, Agility Smarts…), a Traveller profile, "
    "or AC with Hit Dice."
)


class Converted(NamedTuple):
    document: Document
    faults: list[str]
    passed_over: list[str]  # files of a folder that hold no creature


class Upload(NamedTuple):
    """A stat block that is not in a file."""

    name: str
    data: bytes


class ConvertOptions(NamedTuple):
    seed: str
    game: str | None = None
    cards: Sequence[str] = ()
    stats: str | None = None
    genre: str | None = None
    avoid: Sequence[str] = ()


def convert_files(
    sources: StrPath | Iterable[StrPath],
    *,
    game: str | None = None,
    cards: str | Sequence[str] = (),
    stats: str | None = None,
    seed: str | int | None = None,
    genre: str | None = None,
    avoid: str | Sequence[str] = (),
    packs: Iterable[StrPath] = (),
) -> Document:
    """Convert other games' stat blocks. `game` is `--from`. Any creature that fails is an error."""
    options = ConvertOptions(seed_or_new(seed), game, several(cards), stats, genre, several(avoid))
    document, faults, _ = convert(paths(sources), options, load_library(paths(packs)))
    if faults:
        raise NpcgenError("\n".join(faults))
    return document


def convert(
    sources: Sequence[Path | Upload], options: ConvertOptions, library: Library, known: Known = NOBODY
) -> Converted:
    """All that can be converted, and what is wrong with the rest."""
    rules, tables = library.rules, library.conversion
    cards = parse_cards(options.cards)
    mapper = Mapper(
        library,
        options.seed,
        grouping=options.stats and choose("--stats", options.stats, rules.groupings),
        genre=options.genre and choose("--genre", options.genre, rules.genres),
        avoid=tuple(options.avoid),
        known=known,
    )
    result = Converted(Document(), [], [])
    game = options.game and _game(options.game, tables)
    found = [it for source in sources for it in _creatures(source, game, tables, result)]
    if len(cards) > 1 and len(cards) != len(found):
        have = counted(len(found), "creature")
        raise OptionError(f"--card gives {len(cards)} cards for {have}. Give one card for all, or one for each.")
    npcs = []
    for place, (name, creature) in enumerate(found):
        try:
            npcs.append(mapper.npc(creature, cards[place % len(cards)] if cards else None))
        except NpcgenError as error:
            result.faults.append(f"{name}{f':{creature.line}' if creature.line else ''}: {creature.name}: {error}")
    return result._replace(document=Document(npcs=tuple(npcs)))


def _game(typed: str, tables: Conversion) -> str:
    keys = {name: key for key, game in tables.games.items() for name in (key, game.name, *game.also)}
    try:
        return keys[choose("--from", typed, keys)]
    except OptionError:
        return choose("--from", typed, tables.games)


def _creatures(
    source: Path | Upload, game: str | None, tables: Conversion, result: Converted
) -> Iterator[tuple[str, Creature]]:
    in_folder = isinstance(source, Path) and source.is_dir()
    files: Sequence[Path | Upload] = (
        data_files(source, _SUFFIXES) if isinstance(source, Path) and in_folder else [source]
    )
    empty = []
    for file in files:
        try:
            name, data = file if isinstance(file, Upload) else (source_name(file), read_source_bytes(file))
            folder = file.parent if isinstance(file, Path) and str(file) != "-" else None
            creatures, faults = read_creatures(data, name, tables, game, folder)
        except NpcgenError as error:
            result.faults.append(str(error))
            continue
        result.faults.extend(faults)
        empty += [] if creatures or faults else [name]
        yield from ((name, creature) for creature in creatures)
    if len(empty) == len(files):
        result.faults.append(f"No creature was found in {source if in_folder else empty[0]}. {_LOOKED_FOR}")
    else:
        result.passed_over.extend(empty)


def convert_into(
    folder: Path, sources: Sequence[Path | Upload], options: ConvertOptions, packs: Sequence[Path]
) -> Converted:
    from npcgen.app.campaign.adding import save_dealt
    from npcgen.app.campaign.opening import open_campaign

    # A paste is read first, so that the campaign is not locked while someone types.
    sources = [
        Upload(source_name(it), read_source_bytes(it)) if isinstance(it, Path) and str(it) == "-" else it
        for it in sources
    ]
    with open_campaign(folder, packs, create=True) as context:
        result = convert_for(context, sources, options)
        if result.document.npcs:
            save_dealt(context, result.document)
        return result


def convert_for(context: "Context", sources: Sequence[Path | Upload], options: ConvertOptions) -> Converted:
    """With a campaign's settings, and repeating nothing in it."""
    settings = context.settings
    options = options._replace(genre=options.genre or settings.genre, avoid=(*(settings.avoid or ()), *options.avoid))
    return convert(sources, options, context.library, context.known)
