from typing import Annotated

import typer

from npcgen.app.checking import SCHEMAS, json_schema
from npcgen.app.reports import ReportOutput
from npcgen.cli import options as opt
from npcgen.cli.showing import show_report

app = opt.command_app()


@app.command()
def schema(
    kind: Annotated[str, typer.Argument(help=", ".join(SCHEMAS), autocompletion=opt.completing(SCHEMAS))] = SCHEMAS[0],
    path: opt.OutputPath = None,
    force: opt.Force = False,
    packs: opt.Packs = None,
) -> None:
    """Print a JSON Schema, so that an editor can complete and check your files.

    \b
    Examples:
      npcgen schema -o pack.schema.json
      npcgen schema document
    """
    show_report("schema", json_schema(kind, packs or ()), ReportOutput(packs or (), path, force, "json"))
