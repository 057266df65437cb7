"""Gives a command all the options of output, which reach it as one value in its first parameter."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from npcgen.app.output import OutputOptions, checked_output, with_settings
from npcgen.app.reports import ReportOutput
from npcgen.cli import options as opt
from npcgen.cli.showing import screen_format

Command = Callable[..., None]
Options = dict[str, tuple[object, object]]  # each one's type and default

_FILE: Options = {"packs": (opt.Packs, None), "path": (opt.OutputPath, None), "force": (opt.Force, False)}
_PAPER: Options = {"paper": (opt.Paper, None), "engine": (opt.Engine, None)}
_DOCUMENT: Options = {
    **_FILE,
    "format": (opt.Format, None),
    "system": (opt.System, None),
    "brief": (opt.Brief, False),
    "explain": (opt.Explain, False),
    "audience": (opt.Audience, None),
    "layout": (opt.Layout, None),
    **_PAPER,
    "card_size": (opt.CardSize, None),
    "duplex": (opt.Duplex, None),
    "title": (opt.Title, None),
    "css": (opt.Css, None),
    "split": (opt.Split, False),
}


def with_output(command: Command) -> Command:
    """For a command that shows NPCs or plots."""
    return _with_options(command, _DOCUMENT, _document_output)


def _document_output(chosen: dict[str, Any], given: dict[str, Any]) -> object:
    folders = [given.get("into"), given.get("folder"), *(given.get("sources") or () if "into" not in given else ())]
    options = OutputOptions(**chosen)
    campaign = next((it for it in folders if it and it.is_dir()), None)
    return checked_output(with_settings(options, campaign) if campaign else options, screen_format())


def with_report(command: Command) -> Command:
    """For a look-up or a roll."""
    return _with_options(
        command, _FILE | {"format": (opt.ReportFormat, None)}, lambda chosen, _: ReportOutput(**chosen)
    )


def with_printable_report(command: Command) -> Command:
    options = _FILE | _PAPER | {"format": (opt.PrintableFormat, None)}
    return _with_options(command, options, lambda chosen, _: ReportOutput(**chosen, printable=True))


def _with_options(command: Command, options: Options, gather: Callable[..., object]) -> Command:
    @wraps(command)
    def run(**given: Any) -> None:
        chosen = {name: given.pop(name) for name in options}
        command(gather(chosen | {"packs": tuple(chosen["packs"] or ())}, given), **given)

    _, *own = inspect.signature(command).parameters.values()
    shared = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        for name, (annotation, default) in options.items()
    ]
    run.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *shared)}
    return run
