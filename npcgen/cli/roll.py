from typing import Annotated

import typer

from npcgen.app import lookups
from npcgen.app.dealing import seed_or_new
from npcgen.app.reports import ReportOutput
from npcgen.cli import options as opt
from npcgen.cli.printing import with_report
from npcgen.cli.showing import show_report, tell
from npcgen.content.library import load_library

app = opt.command_app()


@app.command()
@with_report
def roll(
    output: ReportOutput,
    what: Annotated[str, typer.Argument(metavar="BOON|DICE", help="A Boon such as 28, or dice such as 2d6+5.")],
    circumstance: Annotated[
        str | None,
        opt.choice(
            "-c",
            "--circumstance",
            among="circumstances",
            help="The rung of the ladder: should-not, might, can, good, great, expert or world-leader.",
        ),
    ] = None,
    bonus: Annotated[str | None, typer.Option(metavar="DICE", help="A bonus die, such as the Proficiency die.")] = None,
    difficulty: Annotated[int | None, typer.Option("-d", "--difficulty", help="The Score to reach.")] = None,
    against: Annotated[str | None, typer.Option(metavar="BOON|DICE", help="What the other side rolls.")] = None,
    seed: opt.Seed = None,
) -> None:
    """Roll a Boon or dice, with the exact odds.

    \b
    Examples:
      npcgen roll 28
      npcgen roll 28 -c expert --bonus 1d6 --difficulty 25
      npcgen roll 2d6+5 --against 48
    """
    seed = seed_or_new(seed)
    rules = load_library(output.packs).rules
    report = lookups.roll(
        what, seed, rules, circumstance=circumstance, bonus=bonus, difficulty=difficulty, against=against
    )
    show_report("roll", report, output)
    tell(f"Seed: {seed}")
