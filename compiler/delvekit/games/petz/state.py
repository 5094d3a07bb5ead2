"""A game of Dungeon Petz as plain data."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from delvekit.abilities import InPlay
from delvekit.engine import Pile

FOODS = ("vegetables", "meat")
EITHER: Final = "either"
"""Food on an artifact that any pet can eat (Z110)."""
EATS = {"herbivore": ("vegetables",), "carnivore": ("meat",), "omnivore": FOODS}
PLOTS: Final = "abcdefghi"
STARTING_CAGE: Final = "starting cage"
"""No piece's id has a space in it."""


@dataclass
class Tile(InPlay):
    """A cage, an add-on or an artifact that a player has."""

    food: str = ""
    """The unspoiling food that it holds (Z98)."""


@dataclass
class Pet(InPlay):
    counters: dict[str, int] = field(default_factory=dict, kw_only=True)
    spent: dict[str, str] = field(default_factory=dict, kw_only=True)
    name: str
    size: int
    plot: int | None = None
    """None from when it is bought until it is put in a cage."""
    suffering: int = 0
    mutations: int = 0
    cards: list[str] = field(default_factory=list)
    """This round's needs, one card for each active bar."""
    is_content: bool = True
    """None of this round's needs has gone unmet (Z108)."""
    assigned: list[str] = field(default_factory=list)
    """The cards as they were, once an ability has changed its needs (Z120)."""

    @property
    def is_vacancy(self) -> bool:
        """It only stands for an empty cage, while one of that cage's abilities works (Z121)."""
        return not self.size

    @property
    def key(self) -> str:
        """No two of a player's pets have the same name."""
        return self.name


@dataclass(slots=True)
class Plot:
    cage: Tile | None = None
    add_on: Tile | None = None
    manure: int = 0


@dataclass(slots=True)
class Group:
    imps: int
    gold: int

    @property
    def size(self) -> int:
        return self.imps + self.gold


@dataclass(slots=True)
class Player:
    seat: int
    reputation: float
    gold: int
    idle: int
    """Imps at home and unused. Those in `groups` count here until they are sent out."""
    waiting: list[int]
    plots: list[Plot]
    food: dict[str, list[int]]
    """For each food, how many have been through no ageing, through one, and so on."""
    busy: int = 0
    hospital: int = 0
    platform: int = 0
    potions: int = 0
    hand: list[str] = field(default_factory=list)
    pets: list[Pet] = field(default_factory=list)
    artifacts: list[Tile] = field(default_factory=list)

    # The rest lasts for one round.
    groups: list[Group] = field(default_factory=list)
    new_cages: list[str] = field(default_factory=list)
    new_add_ons: list[str] = field(default_factory=list)
    revealed: bool = False
    """Whether the assigned needs are face up."""
    owed: list[str] = field(default_factory=list)
    """The colours of the bars that potions fill (Z38)."""
    lost: list[str] = field(default_factory=list)
    shovels: list[int] = field(default_factory=list)
    """What each cleaning artifact that no imp has yet picked up can clear (Z94)."""
    scoops: int = 0
    """What the imps who have picked one up can still clear."""
    guards: int = 0
    doubles: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    shares: dict[str, InPlay] = field(default_factory=dict)
    """What lies on this player, and on their share of an exhibition or a customer (Z106)."""
    platform_used_in: int = 0
    """The last round in which they won a customer's best offer from the platform."""

    def share_of(self, id: str = "", kind: str = "player") -> InPlay:
        key = f"{kind} {id}"
        if key not in self.shares:
            self.shares[key] = InPlay(id)
        return self.shares[key]

    @property
    def all_food(self) -> int:
        return sum(map(self.larder, (*FOODS, EITHER)))

    @property
    def spare_gold(self) -> int:
        """What no group is waiting to carry."""
        return max(0, self.gold - sum([group.gold for group in self.groups]))

    def keeps(self, pet: Pet) -> bool:
        return any(each is pet for each in self.pets)

    def pet_on(self, plot: int) -> Pet | None:
        for pet in self.pets:
            if pet.plot == plot:
                return pet
        return None

    def plot_of(self, pet: Pet) -> Plot:
        assert pet.plot is not None
        return self.plots[pet.plot]

    def arrived(self, round: int) -> int:
        """The waiting imps that immigration would give (Z28)."""
        return len([due for due in self.waiting if due <= round])

    def larder(self, food: str) -> int:
        return sum(self.food.get(food, ())) + [tile.food for tile in self.artifacts].count(food)

    def tiles(self) -> Iterator[tuple[str, Tile]]:
        for plot in self.plots:
            if plot.cage:
                yield "cages", plot.cage
            if plot.add_on:
                yield "add_ons", plot.add_on
        for tile in self.artifacts:
            yield "artifacts", tile


@dataclass(slots=True)
class Market:
    """Cages and add-ons are listed from the top, pets from the left."""

    stands: dict[str, dict[str, int]] = field(default_factory=dict)
    artifacts: list[str] = field(default_factory=list)
    cages: list[str] = field(default_factory=list)
    add_ons: list[str] = field(default_factory=list)
    young: list[str] = field(default_factory=list)
    older: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Booking:
    """An exhibition or a customer that has been revealed."""

    round: int
    id: str


@dataclass(slots=True)
class FaceDown:
    """A tile to come that an ability has looked at or swapped. Its id is empty until known."""

    kind: str
    round: int
    id: str
    seen_by: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Table:
    players: list[Player]
    potions: int
    order: list[int]
    round: int = 1
    step: str = "setup"
    turn: int = 0
    """In a step that players take one after another, the place in `order` that is next."""
    market: Market = field(default_factory=Market)
    taken: dict[str, int] = field(default_factory=dict)
    """The seat on each occupied space."""
    exhibitions: list[Booking] = field(default_factory=list)
    customers: list[Booking] = field(default_factory=list)
    face_down: list[FaceDown] = field(default_factory=list)

    def in_order(self) -> list[Player]:
        return [self.players[seat] for seat in self.order]

    def exhibition_in(self, round: int) -> str | None:
        for booking in self.exhibitions:
            if booking.round == round:
                return booking.id
        return None

    def customers_in(self, round: int) -> list[str]:
        return [each.id for each in self.customers if each.round == round]


@dataclass(slots=True)
class Deck:
    cards: dict[str, int]
    discards: dict[str, int] = field(default_factory=dict)
    substitutes: int = 0
    """Dominant needs that were handed out with no card to stand for them (Z3)."""


@dataclass(slots=True)
class State:
    """No seat sees the piles or the decks: what is missing from a deck is in someone's hand."""

    table: Table
    piles: dict[str, Pile]
    decks: dict[str, Deck]


def plot_key(pet: Pet) -> str:
    assert pet.plot is not None
    return PLOTS[pet.plot]
