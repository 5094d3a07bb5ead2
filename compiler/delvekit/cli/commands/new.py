"""`delvekit new`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.sets import schema_of
from delvekit.diagnostics import UsageError
from delvekit.files import write_all
from delvekit.homes import BrokenGame, misnamed, plugins
from delvekit.shell import command


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    game: Annotated[str, typer.Option(help="The game that the set is for.")],
) -> None:
    """Start a small commented set that checks, prints and plays at once."""
    from delvekit.workshop.starting.beginning import set_name, starter_files

    game = schema_of(game).name
    if (why := misnamed(game)) and any(each.id == game for each in plugins()):
        typer.echo(BrokenGame(game, why), err=True)
    name = set_name(Path(os.path.abspath(folder)).name, game)  # noqa: PTH100
    files = starter_files(game, name)
    _refuse_occupied(folder)
    for path in write_all((folder / path, data) for path, data in files.items()):
        typer.echo(f"Wrote {path.as_posix()}")
    typer.echo(f"Next: {command('delvekit', 'check', folder)}")


def _refuse_occupied(folder: Path) -> None:
    try:
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise UsageError(f"{folder} is not empty. Name a new folder.")
    except OSError as error:
        raise UsageError(f"Cannot use {folder}: {error.strerror}.") from error
