"""Everything that changes in a game, as plain data."""

from collections.abc import Container

from msgspec import Struct

from delvekit.abilities import InPlay
from delvekit.engine import PieceRef, Pile

TUNNEL = ""
"""What a tile holds when it has no room."""
DUMMY, FREE = -1, -2
"""What stands on an order space, when no player's minion does."""
HIDDEN = ""
"""In a view, a piece that the seat may not see."""
PALADIN, DECOY, PLAYER = "paladin", "decoy", "player"
CLASSES = ("warrior", "thief", "priest", "wizard")
SKILLS = {"disarm": "thief", "heal": "priest", "magic": "wizard"}


class Invader(Struct):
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


class Creature(Struct):
    id: str
    key: str
    """Tells it from its owner's other copies."""
    ready: bool = True
    name: str = ""

    @property
    def spot(self) -> str:
        return f"creature {self.key}"


class Battle(Struct):
    """One round's battle, from its planning to its end."""

    place: str
    """Empty when the dungeon has no tile left to fight on."""
    traps: list[str] = []
    creatures: list[str] = []
    """The keys of those committed that have neither acted nor been withdrawn."""
    bonus: dict[str, int] = {}
    skipped: list[str] = []
    """Of `spells`, `healing` and `conquest`."""
    immune: list[str] = []
    disarmed: int = 0
    shield: int = 0
    taunted: bool = False
    attacked: bool = False
    won: bool = False
    """Its last invader was captured, so a paladin who comes now waits a round (L48, L64)."""
    acted: list[str] = []
    sprung: list[str] = []
    card: str = ""
    """These three are kept only for a set with abilities that could ask."""


class Item(Struct, frozen=True):
    """A line of the final score."""

    reason: str
    points: int


class Lord(Struct):
    """A player."""

    gold: int
    food: int
    imps: int
    evil: int
    tiles: dict[str, str]
    """By place, a room's id or `TUNNEL`."""
    conquered: list[str] = []
    debt: int = 0
    creatures: list[Creature] = []
    traps: list[str] = []
    party: list[Invader] = []
    """Front first."""
    prison: list[Invader] = []
    locked: list[str] = []
    orders: list[str] = []
    """Secret until the minions go out. During setup, the orders about to be locked."""
    failed: list[str] = []
    dummy_order: str | None = None
    spied: list[int] = []
    busy: int = 0
    laboured: int = 0
    mined: int = 0
    battle: Battle | None = None
    score: list[Item] = []
    marks: dict[str, InPlay] = {}
    """Counters and spent abilities: a room's by its place, and a creature's by its `spot`.

    The player's own effects are under `PLAYER`, and any other piece's uses under `kind id`.
    """
    counters: dict[str, int] = {}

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

    def refresh(self, limit: str) -> None:
        for piece in self.marks.values():
            piece.refresh(limit)
        for invader in self.party:
            if invader.marks:
                invader.marks.refresh(limit)

    def committed(self) -> list[Creature]:
        keys = self.battle.creatures if self.battle else ()
        return [creature for creature in self.creatures if creature.key in keys]


class Dummy(Struct):
    locked: list[str] = []
    orders: list[str] = []


class Forecast(Struct):
    """What a season ends with."""

    event: str = ""
    special: str = ""
    adventurers: list[Invader] = []


class Table(Struct):
    """All but the face-down decks. A seat's view is a copy with others' secrets blanked."""

    lords: list[Lord]
    stage: str = "setup"
    year: int = 1
    season: int = 1
    round: int = 0
    starter: int = 0
    dummies: list[Dummy] = []
    neutral_evil: int | None = None
    creatures: list[str] = []
    rooms: list[str] = []
    spaces: dict[str, list[int]] = {}
    """By location, who stands on each space."""
    now: Forecast | None = None
    next: Forecast | None = None
    events_left: list[str] = []
    cards: list[str] = []
    """The year's combat cards. Each is drawn when it is first looked at."""
    shown: int = 0
    """How many of them are face up."""
    paladin: Invader | None = None
    """The year's paladin, while he waits for someone evil enough."""
    trail: list[str] = []
    """In a combat scenario, the answers so far."""
    viewer: int | None = None
    """In a view, whose it is."""
    traps_left: int = 0
    """In a view, the height of the trap deck."""
    marks: dict[str, InPlay] = {}
    """The counters on the locations, the event and the combat card, each by `kind id`."""

    def close_round(self) -> None:
        """A season is a round, as is each round of combat. What works once in it is ready again."""
        for lord in self.lords:
            lord.refresh("once_per_round")


class State(Struct):
    table: Table
    piles: dict[str, Pile] = {}
    under: list[Invader] = []
    """Adventurers put under the deck, the first to come up first (L19)."""


def fresh_key(id: str, taken: Container[str]) -> str:
    key, number = id, 1
    while key in taken:
        number += 1
        key = f"{id}#{number}"
    return key


def seat_name(seat: int) -> str:
    return f"Player {seat + 1}"
