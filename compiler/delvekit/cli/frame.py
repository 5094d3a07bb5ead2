"""What surrounds every command: messages and exit codes for the deliberate errors."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from delvekit.cli.diagnostics import show
from delvekit.cli.streams import guarded
from delvekit.compiled import is_compiled
from delvekit.diagnostics import ContentError, UsageError, one_line


class Frame(TyperGroup):
    """Turns the two deliberate errors into messages and exit codes."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        with guarded():
            return super().main(*args, **kwargs)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except ContentError as error:
            show(error.diagnostics)
            raise typer.Exit(1) from error
        except UsageError as error:
            typer.echo(f"delvekit: {one_line(str(error))}", err=True)
            raise typer.Exit(2) from error


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        build = " (compiled)" if is_compiled() else ""
        typer.echo(f"delvekit {version('delvekit')}{build}")
        raise typer.Exit


def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, help="Show the version and stop.")
    ] = False,
) -> None:
    """Check, print and play tabletop dungeon games written in YAML."""
