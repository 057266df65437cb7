"""Gives a command all the options of output, which reach it as one checked `Output`."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from npcgen.app.output import OutputOptions, checked_output
from npcgen.cli import options as opt
from npcgen.cli.showing import screen_format

_OPTIONS: dict[str, tuple[object, object]] = {
    "packs": (opt.Packs, None),
    "path": (opt.OutputPath, None),
    "format": (opt.Format, None),
    "brief": (opt.Brief, False),
    "explain": (opt.Explain, False),
    "audience": (opt.Audience, None),
    "layout": (opt.Layout, None),
    "paper": (opt.Paper, None),
    "card_size": (opt.CardSize, None),
    "duplex": (opt.Duplex, None),
    "title": (opt.Title, None),
    "css": (opt.Css, None),
    "engine": (opt.Engine, None),
    "split": (opt.Split, False),
    "force": (opt.Force, False),
}


def with_output(command: Callable[..., None]) -> Callable[..., None]:
    """Replace the command's first parameter, `output`, with the options that make one."""

    @wraps(command)
    def run(**given: Any) -> None:
        chosen = {name: given.pop(name) for name in _OPTIONS}
        chosen["packs"] = tuple(chosen["packs"] or ())
        command(checked_output(OutputOptions(**chosen), screen_format()), **given)

    _, *own = inspect.signature(command).parameters.values()
    shared = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        for name, (annotation, default) in _OPTIONS.items()
    ]
    run.__signature__ = inspect.Signature([*own, *shared])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *shared)}
    return run
