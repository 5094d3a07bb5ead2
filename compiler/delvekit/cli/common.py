"""What the commands share."""

from collections.abc import Sequence

import typer

from delvekit.diagnostics import Diagnostic


def show(diagnostics: Sequence[Diagnostic]) -> None:
    """Write diagnostics to standard error, for a command whose result is something else."""
    for found in diagnostics:
        typer.echo(f"{found.place.file}:{found.place.line}: {found.message}", err=True)
