"""The sets and games that a command line names. A plain `check` needs it: it imports little."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from delvekit.cli.diagnostics import show
from delvekit.diagnostics import UsageError, suggest

if TYPE_CHECKING:
    from delvekit.checks import Checked
    from delvekit.pack import Pack
    from delvekit.schemas import GameSchema


def open_pack(path: str) -> "Pack":
    """The pack of a set, a bundled name or a pack file. Its warnings are shown on the way."""
    from delvekit.checks import open_set

    checked = open_set(path, fit=False)
    pack = checked.pack
    show([found for found in checked.diagnostics if found.severity == "warning"])
    return pack


def schema_of(game: str) -> "GameSchema":
    from delvekit.homes import game_ids, is_game
    from delvekit.schemas import game_schema

    if not is_game(game.lower()):
        raise UsageError(f"There is no game '{game}'. {suggest(game, game_ids())}")
    return game_schema(game.lower())


def check_all(
    paths: Sequence[str], skip_ignored: bool, language: str | None = None
) -> "list[Checked]":
    from delvekit.api.content import check_translations
    from delvekit.checks.run import check_paths

    loader = None
    if skip_ignored:
        from delvekit.checks.ignored import skipping_ignored

        loader = skipping_ignored()
    results = check_paths(paths, loader=loader)
    check_translations(results, language)
    return results
