"""The saves in a folder, as the workbench lists them."""

from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from delvekit.api.play import resume
from delvekit.diagnostics import ContentError, UsageError
from delvekit.engine.saves import SIZE_LIMIT
from delvekit.lobby.accounts import Account, account_of
from delvekit.pack import Pack
from delvekit.table.pace import PacedSitting

_REMEMBERED = 1000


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
    return account_of(run, seating)
