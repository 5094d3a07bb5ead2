"""The games. Each is one folder here that defines `GAME`."""

from importlib import import_module
from pkgutil import iter_modules

from delvekit.diagnostics import UsageError, suggest
from delvekit.games.definition import Game

__all__ = ["Game", "game_ids", "get_game"]


def game_ids() -> list[str]:
    return sorted(module.name for module in iter_modules(__path__) if module.ispkg)


def get_game(id: str) -> Game:
    if id not in game_ids():
        raise UsageError(f"There is no game '{id}'. {suggest(id, game_ids())}")
    game: Game = import_module(f"{__name__}.{id}").GAME
    return game
