"""`delvekit schema`"""

import json
from typing import Annotated

import typer

from delvekit.cli.common import schema_of


def schema(game: Annotated[str, typer.Argument(metavar="GAME", help="The set's game.")]) -> None:
    """Print one self-contained JSON Schema, for completion and checks in an editor."""
    typer.echo(schema_text(game), nl=False)


def schema_text(game: str) -> str:
    from delvekit.source.authoring import authoring_schema

    # ASCII, so that no shell's redirection can spoil it.
    return json.dumps(authoring_schema(schema_of(game)), indent=1) + "\n"
