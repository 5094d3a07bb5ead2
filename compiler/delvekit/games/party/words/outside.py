"""What a word may have done outside the battle. The guide carries these out."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from mypy_extensions import mypyc_attr

from delvekit.engine import Flow
from delvekit.games.party.pieces import Coaster, Level
from delvekit.games.party.state import Character, Held, Stop
from delvekit.pack import Piece

Wanted: TypeAlias = Callable[[Piece], bool] | None
"""Which spare coasters will do. With None, any will."""


class Ambush:
    """A fight that an ability has called for, and the treasure that waits on it."""

    def __init__(self, monster: Coaster | None, level: Level) -> None:
        self.monster = monster
        """None for a fight with the monsters that a `summon` has left waiting."""
        self.level = level
        self.prize: Held | None = None


class Plan:
    """How abilities have changed the encounter in hand."""

    def __init__(self) -> None:
        self.skips: list[str] = []
        self.monster: Coaster | None = None
        """The one that stands in for the stack's."""
        self.treasures = 0
        """How many more than the stack's one are to be won."""
        self.ambushes: list[Ambush] = []
        self.fights = 0
        """How many have been called for."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Delving:
    def __init__(self) -> None:
        self.plan = Plan()

    def skips_of(self, stop: Stop) -> Sequence[str]:
        """What an encounter to come goes without."""
        raise NotImplementedError

    def has_spare(self, kind: str, level: Level, wanted: Wanted = None) -> bool:
        raise NotImplementedError

    def draw_spare(self, kind: str, level: Level, wanted: Wanted = None) -> Flow[Coaster | None]:
        """One of the coasters that are not in the stack."""
        raise NotImplementedError

    def can_fetch(self, id: str) -> bool:
        raise NotImplementedError

    def fetch(self, id: str) -> Coaster:
        """A treasure that was set aside, since an ability names it."""
        raise NotImplementedError

    def find(self, found: Coaster, finder: Character) -> Flow[None]:
        """A treasure is revealed, and is theirs unless it is lost to a trap or a monster."""
        raise NotImplementedError

    def show(self, coaster: Coaster) -> None:
        """Read out a coaster that has been turned up, but is not in play."""
        raise NotImplementedError

    def try_bounce(self, who: Character, at: str) -> Flow[bool]:
        raise NotImplementedError

    def course(self) -> list[Stop]:
        """Every encounter, past and to come, as a list that may be changed."""
        raise NotImplementedError

    def look_at(self, stop: Stop) -> Flow[None]:
        raise NotImplementedError
