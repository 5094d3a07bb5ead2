"""Everything that changes in a game of Dungeon Party, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal

from delvekit.engine import Pile


@dataclass(slots=True, eq=False)
class Held:
    """One copy of a coaster in play. A curse has the kind `curses` and its room's id."""

    kind: str
    id: str
    counters: dict[str, int] = field(default_factory=dict)
    spent: list[int] = field(default_factory=list)
    """The limited abilities that have been used, by their place on the coaster."""


@dataclass(slots=True)
class Plight:
    """Something lasting that was done to a fighter, and the curse that did it, if one did."""

    kind: str
    """`petrified`, `powerless`, `lost_turn`, `defense`, `trap_attempts` or a handicap."""
    amount: int = 1
    curse: str = ""


@dataclass(slots=True, eq=False)
class Character:
    key: str
    name: str
    seat: int
    coaster: Held
    hp: int
    full_hp: int
    treasures: list[Held] = field(default_factory=list)
    curses: list[Held] = field(default_factory=list)
    trap_attempts: int = 0
    """Extra attempts, for this encounter."""
    # The rest lasts until the end of a battle.
    away: Literal["escaped", "petrified"] | None = None
    extra_defense: int = 0
    powerless: bool = False
    lost_turns: int = 0
    handicaps: list[str] = field(default_factory=list)
    plights: list[Plight] = field(default_factory=list)
    """Where those came from, so that lifting a curse ends just what it did."""

    @property
    def stands(self) -> bool:
        """Neither knocked out nor out of the battle."""
        return self.hp > 0 and self.away is None


@dataclass(slots=True, eq=False)
class Monster:
    name: str
    coaster: Held
    hp: int
    full_hp: int
    damage: int
    powerless: bool = False
    slayer: int | None = None
    defeated: bool = False
    plights: list[Plight] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Table:
    """What lies face up. It is also every seat's view, since only the stack is hidden."""

    characters: list[Character]
    dungeon: Held | None = None
    hero: int = 0
    encounter: int = 0
    """How many encounters are behind the party."""
    room: Held | None = None
    monster: Monster | None = None
    attacker: int | None = None
    bounces: int = 0
    unlisted: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Coasters that people typed in at a real table, by the id that they were given."""
    result: Literal["won", "lost", "stalemate"] | None = None


@dataclass(slots=True, eq=False)
class State:
    table: Table
    piles: dict[str, Pile] = field(default_factory=dict)
    """Hidden: what is missing from them would give away the hand-picked coasters."""
