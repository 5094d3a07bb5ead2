"""Everything that changes in a game, as plain data."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Final

from delvekit.abilities import InPlay
from delvekit.engine import PieceRef, Pile

TUNNEL: Final = ""
"""What a tile holds when it has no room."""
DUMMY, FREE = -1, -2
"""What stands on an order space, when no player's minion does."""
HIDDEN: Final = ""
"""In a view, a piece that the seat may not see."""
PALADIN: Final = "paladin"
DECOY: Final = "decoy"
PLAYER: Final = "player"
SHUT: Final = "shut"
"""Among a room's spent abilities, it says that the room misses the next production."""
CLASSES = ("warrior", "thief", "priest", "wizard")
SKILLS = {"disarm": "thief", "heal": "priest", "magic": "wizard"}


@dataclass(slots=True)
class Invader:
    """An adventurer, a paladin or a decoy."""

    id: str
    key: str
    name: str
    role: str
    """A class, `paladin` or `decoy`."""
    rank: int
    hp: int
    power: int
    wounds: int = 0
    poison: int = 0
    skills: str = ""
    """The other classes whose totals its power adds to, with spaces between."""
    marks: InPlay | None = None
    """Its counters, spent abilities and effects, once it has any."""
    more_hp: int = 0
    more_power: int = 0
    """How much of `hp` and of `power` comes from effects."""

    def marked(self) -> InPlay:
        if self.marks is None:
            self.marks = InPlay(self.id)
        return self.marks

    def acts_as(self, role: str) -> bool:
        """A paladin has every skill (L47)."""
        return self.role in (role, PALADIN) or role in self.skills

    @property
    def left(self) -> int:
        return self.hp - self.wounds

    @property
    def piece(self) -> PieceRef | None:
        return ("paladins" if self.role == PALADIN else "adventurers", self.id) if self.id else None


@dataclass(slots=True)
class Creature:
    id: str
    key: str
    """Tells it from its owner's other copies."""
    ready: bool = True
    name: str = ""

    @property
    def spot(self) -> str:
        return f"creature {self.key}"


@dataclass(slots=True)
class Battle:
    """One round's battle, from its planning to its end."""

    place: str
    """Empty when the dungeon has no tile left to fight on."""
    traps: list[str] = field(default_factory=list)
    creatures: list[str] = field(default_factory=list)
    """The keys of those committed that have neither acted nor been withdrawn."""
    bonus: dict[str, int] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)
    """Of `spells`, `healing` and `conquest`."""
    immune: list[str] = field(default_factory=list)
    disarmed: int = 0
    shield: int = 0
    taunted: bool = False
    attacked: bool = False
    won: bool = False
    """Its last invader was captured, so a paladin who comes now waits a round (L48, L64)."""
    acted: list[str] = field(default_factory=list)
    sprung: list[str] = field(default_factory=list)
    card: str = ""
    """These three are kept only for a set with abilities that could ask."""


@dataclass(slots=True, frozen=True)
class Item:
    """A line of the final score."""

    reason: str
    points: int


@dataclass(slots=True)
class Lord:
    """A player."""

    gold: int
    food: int
    imps: int
    evil: int
    tiles: dict[str, str]
    """By place, a room's id or `TUNNEL`."""
    conquered: list[str] = field(default_factory=list)
    debt: int = 0
    creatures: list[Creature] = field(default_factory=list)
    traps: list[str] = field(default_factory=list)
    party: list[Invader] = field(default_factory=list)
    """Front first."""
    prison: list[Invader] = field(default_factory=list)
    locked: list[str] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)
    """Secret until the minions go out. During setup, the orders about to be locked."""
    failed: list[str] = field(default_factory=list)
    dummy_order: str | None = None
    spied: list[int] = field(default_factory=list)
    busy: int = 0
    laboured: int = 0
    mined: int = 0
    battle: Battle | None = None
    score: list[Item] = field(default_factory=list)
    marks: dict[str, InPlay] = field(default_factory=dict)
    """Counters and spent abilities: a room's by its place, and a creature's by its `spot`.

    The player's own effects are under `PLAYER`, and any other piece's uses under `kind id`.
    """
    counters: dict[str, int] = field(default_factory=dict)

    @property
    def total(self) -> int:
        return sum(item.points for item in self.score)

    @property
    def idle(self) -> int:
        return max(0, self.imps - self.busy)

    @property
    def invaded(self) -> bool:
        party = self.party
        return bool(party) and (party[-1].role != DECOY or any(e.role != DECOY for e in party))

    def place_of(self, invader: Invader) -> int:
        """In the party, or else -1. `index` would compare every field of those ahead."""
        for at, each in enumerate(self.party):
            if each is invader:
                return at
        return -1

    def open_tunnels(self) -> list[str]:
        return [at for at, room in self.tiles.items() if not room and at not in self.conquered]

    def open_rooms(self) -> dict[str, str]:
        return {at: room for at, room in self.tiles.items() if room and at not in self.conquered}

    def power(self, role: str) -> int:
        """The party's total disarm, heal or magic."""
        total = 0
        for each in self.party:
            if each.role == role or each.role == PALADIN or role in each.skills:
                total += each.power
        return total

    def marked(self, spot: str, id: str) -> InPlay:
        if spot not in self.marks:
            self.marks[spot] = InPlay(id)
        return self.marks[spot]

    def is_shut(self, place: str) -> bool:
        return place in self.marks and SHUT in self.marks[place].spent

    def refresh(self, limit: str) -> None:
        for piece in self.marks.values():
            piece.refresh(limit)
        for invader in self.party:
            if invader.marks:
                invader.marks.refresh(limit)

    def committed(self) -> list[Creature]:
        keys = self.battle.creatures if self.battle else ()
        return [creature for creature in self.creatures if creature.key in keys]


@dataclass(slots=True)
class Dummy:
    locked: list[str] = field(default_factory=list)
    orders: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Forecast:
    """What a season ends with."""

    event: str = ""
    special: str = ""
    adventurers: list[Invader] = field(default_factory=list)


@dataclass(slots=True)
class Table:
    """All but the face-down decks. A seat's view is a copy with others' secrets blanked."""

    lords: list[Lord]
    stage: str = "setup"
    year: int = 1
    season: int = 1
    round: int = 0
    starter: int = 0
    dummies: list[Dummy] = field(default_factory=list)
    neutral_evil: int | None = None
    creatures: list[str] = field(default_factory=list)
    rooms: list[str] = field(default_factory=list)
    spaces: dict[str, list[int]] = field(default_factory=dict)
    """By location, who stands on each space."""
    now: Forecast | None = None
    next: Forecast | None = None
    events_left: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    """The year's combat cards. Each is drawn when it is first looked at."""
    shown: int = 0
    """How many of them are face up."""
    paladin: Invader | None = None
    """The year's paladin, while he waits for someone evil enough."""
    trail: list[str] = field(default_factory=list)
    """In a combat scenario, the answers so far."""
    viewer: int | None = None
    """In a view, whose it is."""
    traps_left: int = 0
    """In a view, the height of the trap deck."""
    marks: dict[str, InPlay] = field(default_factory=dict)
    """The counters on the locations, the event and the combat card, each by `kind id`."""

    def close_round(self) -> None:
        """A season is a round, as is each round of combat. What works once in it is ready again."""
        for lord in self.lords:
            lord.refresh("once_per_round")


@dataclass(slots=True)
class State:
    table: Table
    piles: dict[str, Pile] = field(default_factory=dict)
    under: list[Invader] = field(default_factory=list)
    """Adventurers put under the deck, the first to come up first (L19)."""


def fresh_key(id: str, taken: Container[str]) -> str:
    key, number = id, 1
    while key in taken:
        number += 1
        key = f"{id}#{number}"
    return key


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"
