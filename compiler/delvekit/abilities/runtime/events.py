"""Something that is about to happen, and the limit on what it may set off in turn."""

from collections.abc import Sequence
from typing import Final

from delvekit.abilities.language.declarations import Subject
from delvekit.diagnostics import series
from delvekit.engine import Log, PieceRef

CHAIN_DEPTH: Final = 20
"""How many abilities may be under way at once, each set off by the one before."""
CHAIN_LENGTH: Final = 100
"""How many abilities one event may set off in all."""


class Event:
    """A verb as it is done, by a step or by the rules."""

    def __init__(
        self,
        name: str,
        who: Subject | None,
        amount: int | None = None,
        by: Subject | None = None,
        sources: Sequence[PieceRef] = (),
        what: str = "",
        piece: PieceRef | None = None,
    ) -> None:
        self.name = name
        self.who = who
        """Whom it happens to. With nobody it is the whole table's, and all hear it."""
        self.amount = amount
        self.by = by
        self.sources = sources
        """The pieces that caused it."""
        self.what = what
        """The resource that is paid, gained or lost."""
        self.piece = piece
        """The piece that is gained, lost or used."""
        self.cancelled = False


class Chain:
    """Counts the abilities that set each other off, and cuts them short at the limits."""

    def __init__(self, log: Log) -> None:
        self._log = log
        self._names: list[str] = []
        self._length = 0
        self._is_cut = False

    def enter(self, name: str) -> bool:
        """Whether one more may begin. If so, `leave` must follow it."""
        if not self._names:
            self._length, self._is_cut = 0, False
        elif self._is_cut:
            return False
        elif len(self._names) >= CHAIN_DEPTH or self._length >= CHAIN_LENGTH:
            self._is_cut = True
            names = series(list(dict.fromkeys([*self._names, name])))
            self._log("chain", "The chain of {names} stops here, at its limit.", names=names)
            return False
        self._names.append(name)
        self._length += 1
        return True

    def leave(self) -> None:
        self._names.pop()
