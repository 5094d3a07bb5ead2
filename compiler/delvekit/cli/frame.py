"""What surrounds every command: exit codes, encodings, and no tracebacks."""

import io
import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from delvekit.cli.common import show
from delvekit.diagnostics import ContentError, UsageError

OUR_FAULT = 70  # EX_SOFTWARE


class Frame(TyperGroup):
    """Turns the two deliberate errors into messages and exit codes."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except ContentError as error:
            show(error.diagnostics)
            raise typer.Exit(1) from error
        except UsageError as error:
            typer.echo(f"delvekit: {error}", err=True)
            raise typer.Exit(2) from error


def _version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"delvekit {version('delvekit')}")
        raise typer.Exit


def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, help="Show the version and stop.")
    ] = False,
) -> None:
    """Check, print and play tabletop dungeon games written in YAML."""


def run(app: typer.Typer) -> None:
    if sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        # Sets name their files in UTF-8 whatever the locale, and only a new process can do so.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names may hold any letter, whatever the locale: a pipe gets UTF-8.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        app(prog_name="delvekit")
    except Exception as error:
        if os.environ.get("DELVEKIT_DEBUG"):
            raise
        typer.echo(
            f"delvekit: stopped by a fault of its own ({type(error).__name__}: {error}).\n"
            "Please report it. Run again with DELVEKIT_DEBUG=1 for the details.",
            err=True,
        )
        sys.exit(OUR_FAULT)
