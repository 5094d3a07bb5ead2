"""`delvekit new`"""

import json
import os
import re
from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.commands.schema import schema_text
from delvekit.cli.sets import schema_of, set_name
from delvekit.diagnostics import UsageError
from delvekit.files import write_all
from delvekit.homes import BrokenGame, home_of, misnamed, plugins
from delvekit.shell import command

SCHEMA_FILE = "delvekit.schema.json"


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    game: Annotated[str, typer.Option(help="The game that the set is for.")],
) -> None:
    """Start a small commented set that checks, prints and plays at once."""
    game = schema_of(game).name
    if (why := misnamed(game)) and any(each.id == game for each in plugins()):
        typer.echo(BrokenGame(game, why), err=True)
    starter = home_of(game).starter
    if not starter.is_dir():
        raise UsageError(f"There is no starter set for {game}.")
    _refuse_occupied(folder)
    name = set_name(Path(os.path.abspath(folder)).name, game)  # noqa: PTH100
    files = {Path(SCHEMA_FILE): schema_text(game).encode()}
    for source in sorted(path for path in starter.rglob("*") if path.is_file()):
        path = source.relative_to(starter)
        files[path] = _personal(path, source.read_bytes(), name)
    for path in write_all((folder / path, data) for path, data in files.items()):
        typer.echo(f"Wrote {path.as_posix()}")
    typer.echo(f"Next: {command('delvekit', 'check', folder)}")


def _refuse_occupied(folder: Path) -> None:
    try:
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise UsageError(f"{folder} is not empty. Name a new folder.")
    except OSError as error:
        raise UsageError(f"Cannot use {folder}: {error.strerror}.") from error


def _personal(path: Path, data: bytes, name: str) -> bytes:
    """A starter's file with the set's name, and the line that points an editor at the schema."""
    if path.suffix != ".yaml" or "layouts" in path.parts:
        return data
    text = re.sub(r"\A# yaml-language-server:.*\n", "", data.decode())
    if path.name == "set.yaml":
        line = name if re.fullmatch(r"\w[\w ]*", name) else json.dumps(name, ensure_ascii=False)
        text = re.sub(r"(?m)^name: .*?(?= +# |$)", lambda _: f"name: {line}", text, count=1)
    schema = "../" * (len(path.parts) - 1) or "./"
    return f"# yaml-language-server: $schema={schema}{SCHEMA_FILE}\n{text}".encode()
