"""Everything that changes in a game, as plain data. delvekit copies and saves it by its types."""

from dataclasses import dataclass

from delvekit.abilities import InPlay

FULL_HP = 6
STUMBLE = 2


@dataclass
class Delver:
    key: str
    name: str
    seat: int
    hp: int = FULL_HP


@dataclass
class Table:
    """What lies face up, which is every seat's view."""

    delvers: list[Delver]
    oil: int
    room: InPlay | None = None
    entered: int = 0
    """How many rooms have been turned over."""
    turn: int = 0

    @property
    def is_lost(self) -> bool:
        return not all(who.hp for who in self.delvers)


@dataclass
class State:
    table: Table
    stack: list[str]
    """The rooms that are still face down, from the top."""
