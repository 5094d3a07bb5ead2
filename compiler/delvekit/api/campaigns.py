"""Opening a campaign, and recording a game in it."""

from os import PathLike
from pathlib import Path
from typing import Any

from delvekit.diagnostics import UsageError
from delvekit.engine import Run
from delvekit.engine.campaigns import read_campaign, write_campaign
from delvekit.files import taking_turns
from delvekit.games import get_game
from delvekit.pack import Pack


def open_campaign(pack: Pack, path: str | PathLike[str]) -> dict[str, Any]:
    """What the campaign carries into its next game. A file that does not exist is a new one."""
    game = get_game(pack.game)
    read_record = game.played().campaign
    if read_record is None:
        raise UsageError(f"{game.title} has no campaign.")
    return read_campaign(Path(path), pack.game, read_record)


def is_next_in(run: Run, path: str | PathLike[str]) -> bool:
    """Whether the game began from the campaign as the file now has it."""
    return open_campaign(run.rules.pack, path) == run.rules.setup.carried


def record_game(run: Run, path: str | PathLike[str]) -> None:
    """Write a finished game into the campaign that it began from. None is counted twice."""
    if run.outcome is None:
        raise UsageError("The game is not over yet.")
    with taking_turns(Path(path)):
        if not is_next_in(run, path):
            raise UsageError(f"This game did not begin from {path} as it is now.")
        write_campaign(Path(path), run.rules.pack.game, run.rules.carry_on(run.state))
