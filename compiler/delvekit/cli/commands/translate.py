"""`delvekit translate`"""

from typing import Annotated

import typer

from delvekit.cli.flags.press import counted


def translate(
    path: Annotated[str, typer.Argument(metavar="PATH", help="A set.")],
    language: Annotated[str, typer.Option(metavar="CODE", help="Such as fr, de or pt-BR.")],
    every: Annotated[
        bool,
        typer.Option("--all", help="Also list what is inherited, and patterns that go unused."),
    ] = False,
) -> None:
    """Write or update a catalogue of all that a set prints, for a translator to fill in."""
    from delvekit.api import translating

    made = translating.translate(path, language, every=every)
    counts = f"{made.translated:,} translated, {made.missing:,} to translate"
    stale = f", {made.stale:,} marked fuzzy for a second look" if made.stale else ""
    typer.echo(f"{made.path.as_posix()}: {counts}{stale}.")
    if made.inherited:
        more = "" if every else " --all lists them, to be overruled."
        texts = counted(made.inherited, "more text")
        typer.echo(f"delvekit and the sets that this one uses translate {texts}.{more}")
    if made.retired:
        typer.echo(f"No longer printed, and kept at its end: {counted(made.retired, 'text')}.")
