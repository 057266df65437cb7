"""The `npcgen` program: finds the command, and is the one place where errors are printed."""

import gc
import os
import re
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from npcgen import __version__
from npcgen.cli.showing import report_error
from npcgen.errors import NpcgenError, OptionError, suggestion

# Each is a module with a Typer `app`, imported only when it is run.
PANELS = {
    "Deal and print": ("npc", "plot", "convert", "export", "serve"),
    "Campaigns": ("keep", "list", "show", "reroll", "edit", "promote", "remove", "undo"),
    "At the table": ("boon", "card", "draw", "roll", "names", "yarn"),
    "Your own content": ("check", "schema"),
}
COMMANDS = {command: panel for panel, commands in PANELS.items() for command in commands}

INTERRUPTED = 130


def _untype_flags(command: Any, ctx: Any) -> None:
    """Typer's help would put <bool> after a flag, as if it took a value."""
    for param in command.get_params(ctx):
        if getattr(param, "is_flag", False):
            param.metavar = ""
    for subcommand in getattr(command, "commands", {}).values():
        _untype_flags(subcommand, ctx)


class _LazyCommands(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _untype_flags(self, ctx)
        super().format_help(ctx, formatter)

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in COMMANDS:
            command: Any = typer.main.get_command(import_module(f"npcgen.cli.{cmd_name}").app)
            command.rich_help_panel = COMMANDS[cmd_name]
            _untype_flags(command, ctx)
            return command
        if ctx.resilient_parsing or cmd_name.startswith("-"):
            return None
        raise OptionError(f"There is no command '{cmd_name}'. {suggestion(cmd_name, COMMANDS)}")


app = typer.Typer(cls=_LazyCommands, context_settings={"help_option_names": ["-h", "--help"]})


@app.callback(invoke_without_command=True)
def npcgen(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Deal NPCs and plots for tabletop role-playing games from a deck of cards, and print them.

    \b
    Examples:
      npcgen npc barkeep --brief      someone to play, right now
      npcgen npc -n 12 -o cast.pdf    a cast to print
      npcgen plot -o story.pdf        a story to run tonight
      npcgen serve                    all this, in your browser
      npcgen npc --help               what else a command can do
    """
    if version:
        typer.echo(f"npcgen {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    try:
        return int(typer.main.get_command(app).main(arguments, prog_name="npcgen", standalone_mode=False) or 0)
    except NpcgenError as error:
        report_error(str(error))
        return 2 if isinstance(error, OptionError) else 1
    except typer.TyperException as error:
        report_error(re.sub(r"Input should be a valid integer.*", "give a whole number.", error.format_message()))
        return error.exit_code
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except OSError as error:
        report_error(f"{error.filename or 'The system says'}: {error.strerror}.")
        return 1
    except Exception as error:
        if os.environ.get("NPCGEN_DEBUG"):
            raise
        report_error(f"npcgen has a bug: {error!r}\nRun it again with NPCGEN_DEBUG=1 for details to report.")
        return 1


def main() -> None:
    # However it is told to stop, it tidies up as after Ctrl-C.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    # Documents are many small objects with no cycles, which the collector would scan again and again.
    gc.freeze()
    gc.set_threshold(200_000)
    sys.exit(run())
