"""`delvekit import`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.diagnostics import show
from delvekit.cli.sets import schema_of
from delvekit.diagnostics import UsageError, suggest
from delvekit.files import write_whole
from delvekit.shell import command


def import_(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A CSV, TSV, XLSX, ODS or JSON file.")
    ],
    game: Annotated[str, typer.Option(help="The game that the set is for.")],
    kind: Annotated[str, typer.Option(help="What each row is, such as cards or monsters.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The YAML file to write.")],
    sheet: Annotated[
        str | None, typer.Option(help="Which sheet of a workbook. By default the first.")
    ] = None,
    maps: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="COLUMN=FIELD",
            help="The field that a column fills, or `ignore`. Give it once for each column.",
        ),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace the output even if it has been edited.")
    ] = False,
) -> None:
    """Turn a spreadsheet into a set."""
    from delvekit.source.dumper import check_output
    from delvekit.source.sheets.importing import import_sheet
    from delvekit.workshop.starting.beginning import set_name

    schema = schema_of(game)
    plurals = {word: k for k, singular in schema.kinds.items() for word in (k, singular)}
    if kind.lower() not in plurals:
        raise UsageError(f"A {schema.name} set has no '{kind}'. {suggest(kind, schema.kinds)}")
    if not os.path.isfile(file):
        raise UsageError(f"There is no file '{file}'.")
    check_output(output, force)
    kind, name = plurals[kind.lower()], set_name(file.stem, schema.name)
    text, count, found = import_sheet(file, schema, kind, sheet, _mapping(maps or []), name, output)
    show(found)
    write_whole(output, text.encode(), sources=[file])
    noun = schema.kinds[kind] if count == 1 else kind
    typer.echo(f"Wrote {count:,} {noun} to {output.as_posix()}")
    typer.echo(f"Next: {command('delvekit', 'check', output)}")


def _mapping(maps: list[str]) -> dict[str, str]:
    mapping = {}
    for each in maps:
        column, _, field = each.rpartition("=")
        if not (column.strip() and field.strip()):
            raise UsageError(f"--map takes COLUMN=FIELD, such as --map Health=hp, not '{each}'.")
        mapping[column] = field
    return mapping
