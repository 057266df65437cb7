from pathlib import Path
from typing import Annotated

import typer

from npcgen.app.dealing import seed_or_new
from npcgen.app.output import Output
from npcgen.app.plotting import deal_plot
from npcgen.cli import options as opt
from npcgen.cli.dealing import show_deal
from npcgen.cli.printing import with_output
from npcgen.generate.plot.options import LENGTHS

app = opt.command_app()


@app.command()
@with_output
def plot(
    output: Output,
    rank: Annotated[
        str | None,
        opt.choice("--rank", among="plotting.ranks", help="scene, act, story, chapter, arc, volume, epic or cycle."),
    ] = None,
    length: Annotated[str | None, opt.choice("--length", among=LENGTHS, help="A one-shot takes an evening.")] = None,
    spread: Annotated[
        str | None,
        opt.choice(
            "--spread",
            among="plotting.conflict_spreads",
            help="simple, internalised, balanced, complete, complex or exceptional.",
        ),
    ] = None,
    cards: Annotated[
        list[str] | None,
        opt.choice("--cards", among="cards", help="Your own spread: the grid by rows, then the Significator."),
    ] = None,
    party: Annotated[Path | None, typer.Option(metavar="FILE", help="The heroes, in a few lines of YAML.")] = None,
    power: opt.Power = None,
    genre: opt.Genre = None,
    avoid: opt.Avoid = None,
    into: opt.Into = None,
    recast: Annotated[
        list[str] | None, typer.Option("--with", metavar="NAME", help="Someone there, to recast.")
    ] = None,
    seed: opt.Seed = None,
) -> None:
    """Deal a plot and its cast.

    \b
    Examples:
      npcgen plot -o story.pdf
      npcgen plot --length one-shot --party party.yaml -o tonight.pdf
      npcgen plot --cards 10D,3C,7C,6D,AC --explain
    """
    seed = seed_or_new(seed)
    document = deal_plot(
        seed=seed,
        rank=rank,
        length=length,
        spread=spread,
        cards=cards or (),
        party=party,
        power=power,
        genre=genre,
        avoid=avoid or (),
        packs=output.options.packs,
        into=into,
        recast=[name for typed in recast or () for name in typed.split(",")],
    )
    show_deal(document, output, seed, into)
