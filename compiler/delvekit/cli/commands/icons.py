"""`delvekit icons`."""

from pathlib import Path
from typing import Annotated

import typer

from delvekit.diagnostics import UsageError


def icons(
    word: Annotated[str, typer.Argument(help="A part of a name; without it, every icon.")] = "",
    game: Annotated[str, typer.Option(help="List this game's own symbols too.")] = "custom",
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE.pdf", help="Draw them, too.")
    ] = None,
) -> None:
    """Search the icons by name."""
    from delvekit.games import get_game
    from delvekit.homes import is_game
    from delvekit.press import icons

    if not is_game(game):
        get_game(game)  # says what the games are
    found = icons.search(word, game)
    if not found:
        typer.echo(f"No icon's name holds '{word}'. {icons.near(word, game)}".strip())
        return
    if output:
        from delvekit.files import write_whole
        from delvekit.press.paper import specimens

        if output.suffix.lower() != ".pdf":
            raise UsageError(f"-o names the PDF to write, and '{output}' does not end in .pdf.")
        write_whole(output, specimens.pdf([name for name, _ in found], game))
    width = max(len(name) for name, _ in found)
    typer.echo("\n".join(f"{name:<{width}}  {source}" for name, source in found))
