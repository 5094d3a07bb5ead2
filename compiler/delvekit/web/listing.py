"""Saved games in words: which set, which dungeon, who plays, and how far they have come."""

from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from delvekit.api.play import resume
from delvekit.diagnostics import ContentError, UsageError, series, several
from delvekit.engine import Run
from delvekit.engine.saves import SIZE_LIMIT
from delvekit.engine.sitting import Seating
from delvekit.games import get_game
from delvekit.pack import Pack
from delvekit.table.pace import PacedSitting

_REMEMBERED = 1000


class Account(NamedTuple):
    set: str
    dungeon: str
    players: str
    progress: str
    is_over: bool = False


class _Set(msgspec.Struct):
    game: str
    id: str


class _Save(msgspec.Struct):
    pack: _Set


class Listed(NamedTuple):
    path: Path
    stamp: str
    written: datetime

    def is_of(self, pack: Pack) -> bool:
        return _set_of(self) == _Set(pack.game, pack.id)

    def account(self) -> Account:
        """This plays the game through again, so a page asks it of a few saves only."""
        return _account(self)


class Latest(NamedTuple):
    shown: list[Listed]
    older: int


def latest(saves: list[Listed], most: int) -> Latest:
    return Latest(saves[:most], len(saves[most:]))


@lru_cache(maxsize=_REMEMBERED)
def _set_of(listed: Listed) -> _Set | None:
    try:
        with listed.path.open("rb") as file:
            return msgspec.json.decode(file.read(SIZE_LIMIT), type=_Save).pack
    except (OSError, ValueError, RecursionError):
        return None


@lru_cache(maxsize=_REMEMBERED)
def _account(listed: Listed) -> Account:
    try:
        run, seating, _ = resume(listed.path)
        run = run if run.outcome else PacedSitting.retold(run, seating).run
    except (ContentError, UsageError):
        return Account("", listed.path.name, "", "It cannot be read. Open it to see why.")
    pack, id = run.rules.pack, run.rules.setup.dungeon
    unnamed = "A random dungeon" if pack.of("dungeons") else pack.name
    dungeon = pack.piece("dungeons", id)["name"] if id else unnamed
    where = f"{pack.name} ({get_game(pack.game).title})"
    return Account(where, dungeon, _players(seating), _progress(run, dungeon), bool(run.outcome))


def _players(seating: Seating) -> str:
    people, bots = len(seating.humans), len(seating.seats) - len(seating.humans)
    words = ["1 person" if people == 1 else f"{people} people"] * (people > 0)
    words += [several(bots, "bot")] * (bots > 0)
    return series(words) + ("" if seating.chance == "simulated" else ", at a real table")


def _progress(run: Run, dungeon: str) -> str:
    if run.outcome:
        return run.outcome.summary
    headings = [event for event in run.events if event.kind == "heading" and event.text != dungeon]
    # The last may only name what was met, so the last that counts a round or a floor leads it.
    counted = [each for each in headings if any(type(n) is int for n in each.data.values())]
    told = dict.fromkeys(each.text for each in [*counted[-1:], *headings[-1:]])
    return ": ".join(told) or "Just begun"
