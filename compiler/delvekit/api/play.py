"""Starting, saving and resuming games."""

import secrets
import warnings
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from delvekit.api.campaigns import open_campaign
from delvekit.diagnostics import UsageError, series, suggest
from delvekit.engine import Rules, Run, Setup
from delvekit.engine.saves import (
    Save,
    SaveFile,
    kept_both,
    read_save,
    restore,
    save_file,
    write_save,
)
from delvekit.engine.sitting import HUMAN, Seating
from delvekit.games import get_game
from delvekit.pack import Pack, from_data
from delvekit.schemas import game_schema


def setup_for(
    pack: Pack,
    *,
    dungeon: str | None = None,
    party: Sequence[str] = (),
    players: int | None = None,
    skill: float | Sequence[float] = (),
    options: Mapping[str, object] | None = None,
    carried: Mapping[str, Any] | None = None,
) -> Setup:
    """The players' choices, checked, with the game's defaults for the rest."""
    play = get_game(pack.game).played()
    skills = (skill,) if isinstance(skill, int | float) else tuple(skill)
    if not all(0 <= chance <= 1 for chance in skills):
        raise UsageError("A skill is a chance from 0 to 1, such as 0.4.")
    if players is not None and not 1 <= players <= 100:
        raise UsageError("There must be from 1 to 100 players.")
    chosen = dict(pack.options)
    for name, value in (options or {}).items():
        chosen[name] = _option(pack, name, value)
    asked = Setup(dungeon, tuple(party), players or 0, skills, chosen, dict(carried or {}))
    return play.setup(pack, asked)


def _option(pack: Pack, name: str, value: object) -> object:
    if name not in pack.options:
        raise UsageError(f"This game has no option '{name}'. {suggest(name, pack.options)}")
    schema = game_schema(pack.game)
    allowed = schema.flat(schema.flat(schema.options)["properties"][name]).get(
        "enum", [True, False]
    )
    values = {str(each).casefold(): each for each in allowed}
    if str(value).casefold() not in values:
        raise UsageError(f"The option '{name}' is {series(list(values), 'or')}.")
    return values[str(value).casefold()]


def fresh_seed() -> int:
    """Short enough to read out and type again."""
    return secrets.randbelow(1_000_000)


def start(
    pack: Pack,
    *,
    dungeon: str | None = None,
    party: Sequence[str] = (),
    players: int | None = None,
    skill: float | Sequence[float] = (),
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    campaign: str | PathLike[str] | None = None,
    kit: bool = False,
) -> Run:
    """A new game. Answer its `request` until that is None, then read its `outcome`.

    With `campaign`, it is the next game of that file; `record_game` then writes it there.
    With `kit`, it draws only from the pieces that the dungeon's printed kit holds.
    """
    setup = setup_for(
        pack,
        dungeon=dungeon,
        party=party,
        players=players,
        skill=skill,
        options=options,
        carried=None if campaign is None else open_campaign(pack, campaign),
    )
    return start_with(pack, setup, seed, kit)


def start_with(pack: Pack, setup: Setup, seed: int | None = None, kit: bool = False) -> Run:
    return Run(_rules(pack, setup, kit), fresh_seed() if seed is None else seed)


def _rules(pack: Pack, setup: Setup, kit: bool) -> Rules[Any, Any]:
    play = get_game(pack.game).played()
    return play.rules(play.kit_alone(pack, setup) if kit else pack, setup)


def save(run: Run, path: str | PathLike[str], seating: Seating | None = None) -> Path:
    """Write the game, with its pack, to one file, and return that file's path.

    If another writer has changed the file since this game was resumed from it or saved to it,
    both are kept: this one goes beside it, with a warning.
    """
    went = write_save(Path(path), run, seating or Seating((HUMAN,) * run.rules.setup.players))
    if went != Path(path):
        warnings.warn(kept_both(Path(path), went), stacklevel=2)
    return went


class Resumed(NamedTuple):
    run: Run
    seating: Seating
    dropped: int
    """How many of the save's last steps were left out, because the rules now differ."""


def resume(path: str | PathLike[str]) -> Resumed:
    """Open a save where it left off."""
    if not Path(path).is_file():
        raise UsageError(f"There is no save at {path}.")
    opened = SaveFile(Path(path).absolute())
    saved = read_save(Path(path))
    resumed = resume_with(from_data(saved.pack, str(path)), saved)
    save_file(resumed.run, Path(path), opened)
    return resumed


def resume_with(pack: Pack, saved: Save) -> Resumed:
    run, dropped = restore(saved, _rules(pack, saved.setup, saved.kit is True))
    return Resumed(run, saved.seating, dropped)
