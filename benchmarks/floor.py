"""The floor: the least that a program on these libraries can do."""

import jinja2  # noqa: F401
import typer
import yaml  # noqa: F401


def nothing(option: int = 0) -> None:
    pass


typer.run(nothing)
