"""The games. Each is a package that defines `GAME`: a folder here, or one that is installed."""

from importlib import import_module

from delvekit.diagnostics import UsageError, suggest
from delvekit.games.definition import Game
from delvekit.homes import BrokenGame, game_ids, home_of, is_game, is_plugin

__all__ = ["Game", "game_ids", "get_game"]


def get_game(id: str) -> Game:
    if not is_game(id):
        raise UsageError(f"There is no game '{id}'. {suggest(id, game_ids())}")
    package = home_of(id).package
    try:
        game = import_module(package).GAME
    except Exception as error:
        if is_plugin(id):
            raise BrokenGame(id, error) from error
        raise
    if not isinstance(game, Game) or game.id != id:
        raise BrokenGame(id, f"{package}.GAME must be a Game with the id '{id}'")
    return game
