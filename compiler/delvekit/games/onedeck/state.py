"""A game of One Deck Dungeon as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal

from delvekit.engine import Pile
from delvekit.games.onedeck.dice import Box, Die


@dataclass
class Hero:
    id: str
    name: str
    seat: int
    damage: int = 0
    items: list[str] = field(default_factory=list)
    skills: list[str] = field(default_factory=list)
    """The encounter cards tucked under the hero as skills."""
    stored: int = 0
    dice: list[Die] = field(default_factory=list)
    basic_skills: list[str] = field(default_factory=list)
    extra_health: int = 0
    extra_healing: int = 0
    rest: int = 0
    """Damage healed on descending. Like the three fields before it, it comes from talents."""


@dataclass
class Bout:
    """The encounter or boss round that is under way."""

    card: str | None
    """None against the boss."""
    kind: Literal["combat", "peril"]
    boxes: list[Box] = field(default_factory=list)
    placed: list[list[Die]] = field(default_factory=list)
    """The dice on each box. A box has either none, or enough."""
    trade_dice: int = 2
    prevented_hearts: int = 0
    prevented_time: int = 0
    conversions: list[int] = field(default_factory=list)
    """For each damage that becomes time, how much time."""
    stage: Literal["door", "fled", "opening", "placing", "over"] = "door"
    """At the `door` the card is face up, and the encounter has not begun."""

    @property
    def has_begun(self) -> bool:
        return self.stage not in ("door", "fled")


@dataclass
class Table:
    """All that the players can see."""

    heroes: list[Hero]
    potions: int
    stage: Literal["setup", "floor", "turn", "boss", "marks", "over"] = "setup"
    result: Literal["won", "lost", "stalemate"] | None = None
    floor: int = 1
    """One past the last floor is the boss."""
    turn: int = 0
    turn_start: bool = False
    deck: int = 0
    stairs: int = 0
    closed: int = 0
    open: list[str] = field(default_factory=list)
    level: int = 1
    xp: list[str] = field(default_factory=list)
    identified: list[str] = field(default_factory=list)
    bout: Bout | None = None
    bouts: int = 0
    round: int = 0
    wounds: int = 0
    used: list[str] = field(default_factory=list)
    """Abilities used in this turn or round."""
    spent: list[str] = field(default_factory=list)
    """Abilities used for the whole game."""
    unlisted: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Cards that people typed in at a table, by the id that they were given."""
    tier: str | None = None
    marks: dict[str, dict[str, list[int]]] = field(default_factory=dict)
    """In a campaign: by hero and talent, the filled slots of each difficulty."""


@dataclass
class State:
    """Face-down cards are unordered: deck, discards and closed doors are only counted."""

    table: Table
    unseen: Pile = field(default_factory=lambda: Pile({}, {}, 0))
    """The face-down cards that have never been turned over."""
    seen: list[str] = field(default_factory=list)
    """The face-down cards that are known to be in this game's deck."""
    forfeited: list[str] = field(default_factory=list)
    """Cards faced without loot, which return with the next shuffle."""
    at_menu: bool = False
    """The pending decision can be asked afresh after a correction."""
