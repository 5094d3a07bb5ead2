"""`delvekit icons`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from delvekit.diagnostics import ContentError, UsageError


def icons(
    word: Annotated[str, typer.Argument(help="A part of a name; without it, every icon.")] = "",
    game: Annotated[str, typer.Option(help="List this game's own symbols too.")] = "custom",
    output: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="FILE.pdf", help="Draw them, too.")
    ] = None,
    source: Annotated[
        str | None, typer.Option("--set", metavar="SET", help="Search this set's collections too.")
    ] = None,
) -> None:
    """Search the icons by name."""
    from delvekit.games import get_game
    from delvekit.homes import is_game
    from delvekit.press import icons

    game, collections = _of_set(source) if source else (game, {})
    if not is_game(game):
        get_game(game)  # says what the games are
    found = icons.search(word, game, collections)
    if not found:
        typer.echo(f"No icon's name holds '{word}'. {icons.near(word, game)}".strip())
        return
    if output:
        from delvekit.files import write_whole
        from delvekit.press.paper import specimens
        from delvekit.press.units import PressError

        if output.suffix.lower() != ".pdf":
            raise UsageError(f"-o names the PDF to write, and '{output}' does not end in .pdf.")
        try:
            write_whole(output, specimens.pdf([name for name, _ in found], game, collections))
        except PressError as error:
            raise ContentError.in_file(source, error.code, error.message, error.hint) from None
    width = max(len(name) for name, _ in found)
    typer.echo("\n".join(f"{name:<{width}}  {source}" for name, source in found))


def _of_set(source: str) -> tuple[str, dict[str, Any]]:
    """Its game and its collections. A mistake in a piece, such as an icon's name, is no bar."""
    from delvekit.checks.run import open_set
    from delvekit.press import collecting

    checked = open_set(source, fit=False)
    resolved = checked.resolved
    if resolved is None:
        return checked.pack.game, checked.pack.print.get("icons", {})
    collections, faults = collecting.opened(resolved.settings["print"], resolved.assets)
    if "print" in resolved.broken_settings or any(each.severity == "error" for each in faults):
        raise ContentError(checked.diagnostics)
    return resolved.schema.name, collections
