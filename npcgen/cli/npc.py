from typing import Annotated

import typer

from npcgen.app.dealing import deal_npcs, seed_or_new
from npcgen.app.output import Output
from npcgen.cli import options as opt
from npcgen.cli.dealing import show_deal
from npcgen.cli.printing import with_output
from npcgen.errors import OptionError
from npcgen.t13.experience import TIERS

app = opt.command_app()


@app.command()
@with_output
def npc(
    output: Output,
    words: Annotated[list[str] | None, typer.Argument(metavar="ROLE", help="Any role: barkeep, old sailor.")] = None,
    count: Annotated[int | None, typer.Option("-n", "--count", help="How many to deal.")] = None,
    card: Annotated[list[str] | None, opt.choice("--card", among="cards", help="Cards that you drew: 10C,3S.")] = None,
    role: Annotated[str | None, typer.Option(help="The same as ROLE.")] = None,
    name: Annotated[str | None, typer.Option(help="A name of your own.")] = None,
    pronouns: Annotated[str | None, typer.Option(help="she, he, they, or your own.")] = None,
    age: Annotated[
        str | None,
        opt.choice("--age", among="ages", help="new-born, infant, kid, young-adult, adult or aged."),
    ] = None,
    experience: Annotated[str | None, opt.choice("--experience", among=TIERS, help="The tier.")] = None,
    type: Annotated[
        str | None,
        opt.choice(
            "--type",
            among="types",
            help="grunt, goblin, hero, demon, yarn-teller, demon-lord. Extras: vex, chorus, cast, force-of-nature.",
        ),
    ] = None,
    power: opt.Power = None,
    conflict: Annotated[int | None, typer.Option(help="The plot's Conflict Boon, 16 or more.")] = None,
    scale: Annotated[int | None, typer.Option(help="Steps of Scale, added to the age's.")] = None,
    hitches: Annotated[int | None, typer.Option(help="How many Hitches, resolved ones included.")] = None,
    party_hitches: Annotated[int | None, typer.Option(help="The most that any hero has; NPCs get one more.")] = None,
    stats: opt.Stats = None,
    level: Annotated[int | None, typer.Option(help="The level in Yarn, from 1 to 12.")] = None,
    genre: opt.Genre = None,
    avoid: opt.Avoid = None,
    into: opt.Into = None,
    plot: Annotated[
        str | None, typer.Option(metavar="NAME", help="A plot there, of which they know something.")
    ] = None,
    seed: opt.Seed = None,
) -> None:
    """Deal NPCs. What you give is obeyed, and the rest is dealt to fit.

    \b
    Examples:
      npcgen npc barkeep --brief
      npcgen npc -n 12 -o cast.pdf
      npcgen npc --card 10C,3S --power high --conflict 35
      npcgen npc --age aged --type hero --explain
    """
    if words and role:
        raise OptionError(f"The role is given twice, as '{' '.join(words)}' and as --role. Drop one.")
    seed = seed_or_new(seed)
    document = deal_npcs(
        count,
        seed=seed,
        cards=card or (),
        role=" ".join(words) if words else role,
        name=name,
        pronouns=pronouns,
        power=power,
        conflict=conflict,
        age=age,
        experience=experience,
        type=type,
        scale=scale,
        hitches=hitches,
        party_hitches=party_hitches,
        stats=stats,
        level=level,
        genre=genre,
        avoid=avoid or (),
        packs=output.options.packs,
        into=into,
        plot=plot,
    )
    show_deal(document, output, seed, into)
