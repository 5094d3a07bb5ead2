"""`delvekit schema`"""

from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.sets import schema_of
from delvekit.files import write_whole


def schema(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The set's game.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it to this file.")
    ] = None,
) -> None:
    """Print one self-contained JSON Schema, for completion and checks in an editor."""
    from delvekit.workshop.starting.beginning import schema_text

    text = schema_text(schema_of(game).name)
    if output is None:
        typer.echo(text, nl=False)
    else:
        write_whole(output, text.encode())
        typer.echo(f"Wrote {output.as_posix()}")
