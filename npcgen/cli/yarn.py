import sys
from pathlib import Path
from typing import Annotated

import typer

from npcgen.app import yarn_dice, yarn_turns
from npcgen.app.dealing import seed_or_new
from npcgen.app.lookups import Report
from npcgen.app.reports import ReportOutput
from npcgen.cli import options as opt
from npcgen.cli.printing import with_printable_report, with_report
from npcgen.cli.showing import show_report, tell
from npcgen.content.library import load_library
from npcgen.errors import OptionError

app = typer.Typer(
    add_completion=False,
    name="yarn",
    no_args_is_help=True,
    help="""Yarn's steps, unified roll and odds.

    \b
    Examples:
      npcgen yarn turn fight zone attack
      npcgen yarn roll d10,d8,d8,d6 --level 7 --ally 4
      npcgen yarn odds d10,d8,d8,d6
    """,
)

Pool = Annotated[list[str] | None, typer.Argument(metavar="POOL", help="Dice, like d10,d8,d8,d6.")]


def _dice(help: str) -> str:
    option: str = typer.Option(metavar="DICE", help=help, show_default=False)
    return option


@app.command()
@with_report
def turn(
    output: ReportOutput,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="FOCUS ACTION", help="A focus, then actions: attack, move:4, zone:2."),
    ] = None,
    focus: Annotated[str | None, opt.choice("--focus", among="rules.yarn.foci", help="The same as FOCUS.")] = None,
    ranks: Annotated[list[str] | None, typer.Option(help="Like strength=6,dex=4. The rest are average.")] = None,
    npc: Annotated[Path | None, typer.Option(metavar="SOURCE", help="A saved file or folder, for its ranks.")] = None,
    name: Annotated[str | None, typer.Option(help="Who, if the source holds several.")] = None,
    scale: Annotated[str, typer.Option(help="The size of a zone: standard or large.")] = "standard",
    initiative: Annotated[int, typer.Option(help="Steps put into initiative.")] = 0,
    margin: Annotated[int, typer.Option(help="Margin put into initiative.")] = 0,
    abort: Annotated[bool, typer.Option("--abort", help="Give up the feat, and half the steps.")] = False,
) -> None:
    """Count a turn's steps.

    \b
    Examples:
      npcgen yarn turn fight zone attack
      npcgen yarn turn search attack move:2 --ranks str=2,dex=2,int=8
      npcgen yarn turn run zone:2 --npc cast.yaml --name Hesk --abort
    """
    rules = load_library(output.packs).rules
    chosen, *actions = [*filter(None, [focus]), *(words or ())] or [""]
    if not chosen:
        raise OptionError(f"Give a focus first: {', '.join(rules.yarn.foci)}.")
    known = (yarn_turns.saved_ranks(npc, name, rules) if npc else {}) | yarn_turns.typed_ranks(ranks or (), rules)
    plan = yarn_turns.plan_turn(
        chosen, actions, known, rules, scale=scale, initiative=initiative, margin=margin, aborted=abort
    )
    show_report("yarn-turn", plan, output)


@app.command()
@with_report
def roll(
    output: ReportOutput,
    pool: Pool = None,
    level: Annotated[int | None, typer.Option(help="The Adversary's level, if there is one.")] = None,
    ally: Annotated[int | None, typer.Option(help="The Ally's level, if there is one.")] = None,
    kept: Annotated[str, _dice("Your own kept dice, like d10:9,d8:6.")] = "",
    unkept: Annotated[str, _dice("Your own unkept dice.")] = "",
    keep: Annotated[str, typer.Option(help="Choose without asking: best, highest, or a way's number.")] = "",
    donate: Annotated[str, _dice("Kept dice to give to the Ally.")] = "",
    deny: Annotated[str, _dice("Dice that the Adversary takes to keep them from the Ally.")] = "",
    help_die: Annotated[str, _dice("A die lent by someone who gives up their feat.")] = "",
    fortune: Annotated[int, typer.Option(help="Fortune spent on this roll.")] = 0,
    seed: opt.Seed = None,
) -> None:
    """Make the unified roll, or work one out from real dice.

    \b
    Examples:
      npcgen yarn roll d10,d8,d8,d6 --level 7 --ally 4
      npcgen yarn roll d10:9,d8:6,d8:7,d6:2 --level 7
      npcgen yarn roll --kept d10:9,d8:6 --unkept d8:7,d8:3,d6:6 --level 7
    """
    asked = []

    def pick(ways: Report) -> int:
        show_report("yarn-ways", ways, output)
        asked.append(True)
        while not 1 <= (number := int(typer.prompt("Keep which", default=1, type=int))) <= len(ways["ways"]):
            tell(f"Choose from 1 to {len(ways['ways'])}.")
        return number

    seed = seed_or_new(seed)
    at_terminal = sys.stdin.isatty() and sys.stdout.isatty() and not (output.format or output.path)
    options = yarn_dice.RollOptions(
        ",".join(pool or ()), kept, unkept, level, ally, fortune, help_die, keep, deny, donate
    )
    report = yarn_dice.unified_roll(options, seed, load_library(output.packs).rules.yarn, pick if at_terminal else None)
    show_report("yarn-outcome" if asked else "yarn-roll", report, output)
    if pool:
        tell(f"Seed: {seed}")


@app.command()
@with_printable_report
def odds(
    output: ReportOutput,
    pool: Pool = None,
    seed: Annotated[str, typer.Option(help="For a pool so large that rolls are sampled.")] = "yarn",
) -> None:
    """Show the chance of beating an Adversary of each level.

    \b
    Examples:
      npcgen yarn odds d10,d8,d8,d6
      npcgen yarn odds d12,2d10,d6 -o odds.pdf
    """
    report = yarn_dice.odds_report(",".join(pool or ()), seed_or_new(seed), load_library(output.packs).rules.yarn)
    show_report("yarn-odds", report, output)


@app.command()
@with_printable_report
def reference(output: ReportOutput) -> None:
    """Export Yarn's rules on one page, for the narrator's screen.

    \b
    Examples:
      npcgen yarn reference -o yarn.pdf
    """
    show_report("yarn-reference", load_library(output.packs).rules.yarn.model_dump(mode="json"), output)
