"""A game of Dungeon Fighter as plain data."""

from dataclasses import dataclass, field
from typing import Any, Final, Literal

from delvekit.abilities import InPlay
from delvekit.engine import Pile

COLORS = ("red", "blue", "green")
WHITE: Final = "white"
MONSTER: Final = "the monster"
"""No hero's key has a space in it."""
BOSS: Final = "boss"
"""The answer that leads to the boss."""
DUNGEON: Final = "the dungeon"
"""Its key among the table's places."""
MOST_HEROES: Final = 6
SLOTS = ("weapon", "armor", "item")
Stage = Literal["set_up", "move", "reveal", "fight", "clean_up", "exchange", "room", "shop"]


@dataclass
class Hero:
    key: str
    name: str
    seat: int
    sheet: InPlay
    hp: int
    full_hp: int
    scars: int = 0
    scarred: list[str] = field(default_factory=list)
    """The colours whose abilities are lost."""
    eliminated: bool = False
    gear: list[InPlay] = field(default_factory=list)
    captives: list[InPlay] = field(default_factory=list)
    raised: dict[str, int] = field(default_factory=dict)
    """What effects now add to each modifiable number. `full_hp` includes its share."""
    owed: int = 0
    """The wounds that a last HP hides, since the maximum fell."""
    imposed: list[str] = field(default_factory=list)
    """The special throws that effects now ask of them."""
    excused: list[str] = field(default_factory=list)
    """What effects now cancel: `all`, `room`, `monster`, `weapon`, or `throw` and an id."""
    skips: int = 0
    """The turns that they are still to miss in this fight."""
    dared: list[str] = field(default_factory=list)
    """The special throws that they have taken on for the throw in hand."""

    @property
    def conscious(self) -> bool:
        return self.hp > 0


@dataclass
class Monster:
    kind: str
    card: InPlay
    name: str
    hp: int
    full_hp: int
    damage: int
    tier: int | None
    """The pile that it came from. The boss has none."""
    banned: list[str] = field(default_factory=list)
    misses_up_to: int = 0
    captor: int | None = None
    raised: dict[str, int] = field(default_factory=dict)
    """What effects now add to each modifiable number. `full_hp` includes its share."""
    owed: int = 0
    """The wounds that a last HP hides, since the maximum fell."""
    stolen: dict[str, int] = field(default_factory=dict)
    """The treasury's gold and white dice that lie on it."""
    fled: bool = False

    @property
    def key(self) -> str:
        return MONSTER

    @property
    def full_damage(self) -> int:
        return max(0, self.damage + self.raised.get("damage", 0))

    @property
    def is_boss(self) -> bool:
        return self.tier is None


@dataclass
class Fight:
    """What lasts until a fight has been cleaned up."""

    turn: int = 0
    last_thrower: int | None = None
    used: list[str] = field(default_factory=list)
    white_thrown: int = 0
    party_damage: int = 0
    weakened: int = 0
    immune: int | None = None
    cancelled: bool = False
    begun: bool = False
    passed_over: int | None = None
    """The tier whose last monster has just been put back, and cannot be drawn now."""
    turns: int = 0
    throws: int = 0
    """The dice that have been taken to be thrown."""
    previous_section: int = 0
    """Where the last turn's die landed."""


@dataclass
class Placed:
    """A board of the dungeon."""

    kind: str
    id: str
    reverse: bool = False


@dataclass
class Table:
    """All that the players can see."""

    heroes: list[Hero]
    gold: int
    white: int
    stage: Stage = "set_up"
    leader: int = 0
    defeated: bool = False
    """The leader token's side."""
    starter: int = 0
    boards: list[Placed] = field(default_factory=list)
    board: int = 0
    room: str | None = None
    at_boss: bool = False
    rounds: int = 0
    tiers: list[int] = field(default_factory=list)
    """How many monsters of each level the tower still holds."""
    fight: Fight = field(default_factory=Fight)
    monster: Monster | None = None
    loot: list[int] = field(default_factory=list)
    """The heroes who draw a card at clean-up, once for each card."""
    for_sale: list[str] = field(default_factory=list)
    anyone_fainted: bool = False
    result: Literal["won", "lost", "stalemate"] | None = None
    unlisted: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Pieces that were typed in at a real table, by the ids that they were given."""
    places: dict[str, InPlay] = field(default_factory=dict)
    """The dungeon and the party's room, where they have abilities."""

    @property
    def foe(self) -> Monster | None:
        """The monster, while it lives."""
        return self.monster if self.monster and self.monster.hp > 0 else None

    def survivors(self) -> list[int]:
        return [at for at, hero in enumerate(self.heroes) if not hero.eliminated]

    def awake(self, first: int = 0) -> list[int]:
        """The conscious heroes, clockwise from `first`."""
        heroes, awake = self.heroes, []
        for step in range(first, first + len(heroes)):
            if heroes[at := step % len(heroes)].hp > 0:
                awake.append(at)
        return awake

    def place_of(self, hero: Hero) -> int:
        """`index` would compare every field of those before them."""
        for at, each in enumerate(self.heroes):
            if each.key == hero.key:
                return at
        raise ValueError(hero.key)

    def health(self) -> float:
        """The share of HP that is left to those who have not been eliminated."""
        heroes = [hero for hero in self.heroes if not hero.eliminated]
        return sum([hero.hp for hero in heroes]) / max(1, sum([hero.full_hp for hero in heroes]))

    def banned(self) -> list[str]:
        return self.monster.banned if self.monster and not self.fight.cancelled else []

    def misses_up_to(self) -> int:
        return self.monster.misses_up_to if self.monster and not self.fight.cancelled else 0

    def refresh(self, *limits: str) -> None:
        """A period is over, so what works once in it is ready again."""
        for hero in self.heroes:
            if hero.sheet.spent:
                hero.sheet.refresh(*limits)
            for held in hero.gear:
                if held.spent:
                    held.refresh(*limits)
        for place in self.places.values():
            place.refresh(*limits)
        if self.monster:
            self.monster.card.refresh(*limits)

    def stolen(self, what: str) -> int:
        return self.monster.stolen.get(what, 0) if self.monster else 0

    def unused_dice(self) -> list[str]:
        """A banned colour counts as used."""
        gone = self.fight.used + self.banned()
        return [color for color in COLORS if color not in gone]

    def miss_damage(self) -> int:
        return max(0, self.monster.full_damage - self.fight.weakened) if self.monster else 0


@dataclass
class Stack:
    """A shuffled pile, with the cards that have been put under it in order."""

    pile: Pile
    named: list[str] = field(default_factory=list)
    """The cards that the dungeon makes sure of, shuffled in with the pile."""
    under: list[str] = field(default_factory=list)

    @property
    def size(self) -> int:
        return self.pile.size + len(self.named) + len(self.under)


@dataclass
class State:
    table: Table
    tower: list[Stack]
    """Levels I to IV, then the unused level IV monsters once they are needed."""
    deck: Stack
    discards: list[str] = field(default_factory=list)
    in_menu: bool = False
    """The pending decision can be asked afresh after a correction."""
