"""Everything that changes in a game of Dungeon Party, as plain data."""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from delvekit.abilities import InPlay
from delvekit.engine import Pile
from delvekit.pack import Piece

MONSTER: Final = "the monster"
"""The monster's key. No character's has a space in it."""


@dataclass(eq=False)
class Held(InPlay):
    """One copy of a coaster in play. A curse has the kind `curses` and its room's id."""

    kind: str = ""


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

    @property
    def key(self) -> str:
        return MONSTER


Fighter: TypeAlias = Character | Monster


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
    unlisted: dict[str, Piece] = field(default_factory=dict)
    """Coasters that people typed in at a real table, by the id that they were given."""
    result: Literal["won", "lost", "stalemate"] | None = None

    def the_hero(self) -> Character:
        return self.characters[self.hero]

    def the_monster(self) -> Monster:
        """For rules that run only in a battle."""
        assert self.monster is not None
        return self.monster

    def standing(self) -> list[Character]:
        return [who for who in self.characters if who.stands]

    def clockwise(self, first: Character) -> list[Character]:
        at = self.characters.index(first)
        return self.characters[at:] + self.characters[:at]


@dataclass(slots=True, eq=False)
class State:
    table: Table
    piles: dict[str, Pile] = field(default_factory=dict)
    """Hidden: what is missing from them would give away the hand-picked coasters."""
