"""`delvekit check`"""

from enum import StrEnum
from typing import Annotated

import typer

from delvekit.cli.common import show


class Format(StrEnum):
    text = "text"
    json = "json"
    sarif = "sarif"
    github = "github"


def check(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Sets, folders of sets, or bundled sets' names."),
    ],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[
        Format, typer.Option(case_sensitive=False, help="For a person, a program, or GitHub.")
    ] = Format.text,
) -> None:
    """Report every problem in a set, text that will not fit included."""
    from delvekit.check.run import check_paths, has_errors, ordered
    from delvekit.check.terminal import summary

    results = check_paths(paths)
    diagnostics = ordered(found for checked in results for found in checked.diagnostics)
    if format is Format.text:
        show(diagnostics, as_result=True)
        typer.echo(summary(diagnostics, len(results)))
    else:
        from delvekit.check import reports

        write = {"json": reports.as_json, "sarif": reports.as_sarif, "github": reports.as_github}
        typer.echo(write[format](diagnostics), nl=False)
    raise typer.Exit(1 if has_errors(diagnostics, strict) else 0)
