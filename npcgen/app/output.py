"""Where a result is to go and how it is to look, checked before any work is done."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from npcgen.app.formats import EXTENSIONS, PRINTED_FORMATS, format_for, local_paper
from npcgen.errors import NpcgenError, OptionError, choose
from npcgen.render.style import CARD_SIZES, DUPLEX, LAYOUTS, PAPERS, SYSTEMS, Style
from npcgen.store.atomic import check_writable

AUDIENCES = ("narrator", "players")
ENGINES = ("auto", "weasyprint", "browser")


@dataclass(frozen=True, kw_only=True)
class OutputOptions:
    """As the narrator gave them."""

    path: Path | None = None
    format: str | None = None
    force: bool = False
    system: str | None = None
    layout: str | None = None
    paper: str | None = None
    usual_paper: str | None = None
    audience: str | None = None
    engine: str | None = None
    css: Path | None = None
    card_size: str | None = None
    duplex: str | None = None
    title: str | None = None
    split: bool = False
    brief: bool = False
    explain: bool = False
    packs: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Output:
    options: OutputOptions
    format: str
    style: Style
    engine: str
    for_players: bool
    user_css: str
    warnings: list[str] = field(default_factory=list)

    @property
    def to_folder(self) -> bool:
        return self.options.split or self.format == "obsidian"

    @property
    def may_replace(self) -> bool:
        return self.options.force or self.format in PRINTED_FORMATS


def with_settings(options: OutputOptions, campaign: Path) -> OutputOptions:
    """The options, with a campaign's settings for whatever was not given."""
    from npcgen.store.campaign.settings import load_settings

    settings = load_settings(campaign)
    packs = (*settings.pack_folders(campaign), *options.packs)
    return replace(options, system=options.system or settings.system, usual_paper=settings.paper, packs=packs)


def checked_output(options: OutputOptions, default_format: str = "md") -> Output:
    to_folder = options.split or (options.format or "").lower() == "obsidian"
    named = None if to_folder else options.path
    name = format_for(options.format, named, EXTENSIONS, "pdf" if to_folder else default_format)
    style = Style(
        layout=choose("--layout", options.layout or "sheet", LAYOUTS),
        system=choose("--system", options.system or SYSTEMS[0], SYSTEMS),
        paper=choose("--paper", options.paper or options.usual_paper or local_paper(), PAPERS),
        brief=options.brief,
        card_size=options.card_size and choose("--card-size", options.card_size, CARD_SIZES),
        duplex=choose("--duplex", options.duplex or DUPLEX[0], DUPLEX),
    )
    engine = choose("--engine", options.engine or "auto", ENGINES)
    for_players = choose("--for", options.audience or "narrator", AUDIENCES) == "players"
    user_css, warnings = _user_css(options.css)
    output = Output(options, name, style, engine, for_players, user_css, warnings + _unused(options, name, style))
    if style.layout == "deck" and (name not in PRINTED_FORMATS or options.split):
        raise OptionError("--layout deck makes one file to print. Add -o deck.pdf, without --split.")
    _check_path(output)
    return output


def _user_css(path: Path | None) -> tuple[str, list[str]]:
    if path is None:
        return "", []
    from npcgen.render.user_css import load_css

    css, refused = load_css(path)
    return css, [f"{path}: left out {url}: only pictures and fonts in the same folder are used." for url in refused]


def _unused(options: OutputOptions, name: str, style: Style) -> list[str]:
    if name not in PRINTED_FORMATS and (options.layout or options.paper or options.css):
        return [f"--layout, --paper and --css shape PDF and HTML, and change nothing in {name}."]
    if (options.card_size or options.duplex) and style.layout not in ("cards", "deck"):
        return ["--card-size and --duplex change nothing without --layout cards."]
    return []


def _check_path(output: Output) -> None:
    path = output.options.path
    if not output.to_folder:
        if path:
            check_writable(path, replace=output.may_replace)
    elif path is None:
        raise OptionError("This makes a file for each NPC, so it needs a folder. Add -o FOLDER.")
    elif path.is_file() or (path.suffix.lower() in EXTENSIONS.values() and not path.is_dir()):
        raise NpcgenError(f"This makes a file for each NPC, so -o needs a folder, and {path} names a file.")
    else:
        check_writable(path / ".probe", replace=True)
