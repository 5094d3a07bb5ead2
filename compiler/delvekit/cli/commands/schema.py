"""`delvekit schema`"""

import json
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
    if output is None:
        typer.echo(schema_text(game), nl=False)
    else:
        write_whole(output, schema_text(game).encode())
        typer.echo(f"Wrote {output.as_posix()}")


def schema_text(game: str) -> str:
    from delvekit.source.editor_schema import authoring_schema

    # ASCII, so that no code page can spoil it.
    return json.dumps(authoring_schema(schema_of(game)), indent=1) + "\n"
