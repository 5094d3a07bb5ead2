"""`delvekit serve`."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from delvekit.cli.diagnostics import show
from delvekit.cli.streams import styled
from delvekit.diagnostics import UsageError

EVERY_ADDRESS = "0.0.0.0"


class Command(TyperCommand):
    """`--host` needs no value: few people know their machine's address."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        filled = [
            f"--host={EVERY_ADDRESS}" if word == "--host" and after.startswith("-") else word
            for word, after in zip(args, [*args[1:], "-"], strict=False)
        ]
        return super().parse_args(ctx, filled)


def serve(
    path: Annotated[
        str | None,
        typer.Argument(help="A set, a bundled set's name, or a pack. Without it, a start page."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="By default the first free from 8420."),
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(
            metavar="[ADDRESS]", help="Let in a phone on this network, behind a token in the link."
        ),
    ] = None,
    saves: Annotated[Path, typer.Option(metavar="DIR", help="The folder of saved games.")] = Path(
        "output"
    ),
    browser: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the page, when run from a terminal.")
    ] = True,
    edit: Annotated[
        bool, typer.Option("--edit", help="With --host, let whoever has the link change the set.")
    ] = False,
) -> None:
    """Open the workbench: design, a live gallery, prints, simulations and play, in a browser."""
    from delvekit.web.server import Workbench

    if edit and host is None:
        raise UsageError("--edit is for those whom --host lets in. Here, you may always edit.")
    workbench = Workbench(path, saves, host, port, edit)
    if site := workbench.bench.site:
        show(site.live.version.diagnostics)
    links = workbench.links
    typer.echo("\n".join(links))
    if host is not None:
        if sys.stderr.isatty():
            import segno

            segno.make(links[0]).terminal(styled(sys.stderr), compact=True)
        can = "change this folder's sets" if edit else "see the set"
        typer.echo(f"Whoever has the link can {can} and play. It is not encrypted.", err=True)
    typer.echo("The workbench is running. Ctrl+C stops it.", err=True)
    if browser and sys.stdout.isatty():
        typer.launch(links[-1])
    workbench.work()
