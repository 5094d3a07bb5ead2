"""A game of One Deck Dungeon as plain data."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations
from typing import Any, Final, Literal, NamedTuple

from delvekit.abilities import InPlay
from delvekit.engine import Pile

COLORS: Final = ("strength", "agility", "magic")
HEROIC: Final = "heroic"
ANY: Final = "any"
"""The colour of a grey box."""
DIE_COLORS = (*COLORS, HEROIC)
SIDES: Final = 6
TABLE: Final = "/table"
"""The key of the piece that holds the lasting effects that are nobody's."""


class Die(NamedTuple):
    color: str
    value: int
    armor_only: bool = False

    @property
    def label(self) -> str:
        return f"{self.color} {self.value}{' (armor only)' * self.armor_only}"

    @property
    def key(self) -> str:
        """As an answer, and short enough to type: `s5`."""
        return f"{self.color[0]}{self.value}{'!' * self.armor_only}"

    def counts_as(self, color: str) -> bool:
        return color == ANY or self.color in (color, HEROIC)  # O28, O29


class Box(NamedTuple):
    """A box in play, with its number settled."""

    color: str
    number: int
    wide: bool = False
    armor: bool = False
    hearts: int = 0
    time: int = 0
    skulls: int = 0
    no_heroic: bool = False
    again: bool = False
    """It is the second covering of the box before it."""
    needs: str = ""
    """What it asks in place of its number or more: `exact`, `pair`, `run` and so on."""
    dice: int = 1
    """How many make its pair, triple or run."""
    printed: int = 0
    """Its number before any effect changed it."""
    was_covered: bool = False
    """It has set off `covered`, which it does only once (O91)."""
    apart: bool = False
    """No two dice on the encounter's boxes may show one value (O98)."""

    def hands(self) -> tuple[tuple[int, ...], ...]:
        """Each set of values that meets what it `needs`, from high to low (O77)."""
        return _hands(self.needs, self.number, self.dice, self.wide)

    def hands_apart(self, shown: Collection[int]) -> list[tuple[int, ...]]:
        """Each set of different values that covers it, and has none that is `shown` (O98)."""
        hands = self.hands() if self.needs else _reaching(self.number, self.wide)
        return [hand for hand in hands if len(set(hand).difference(shown)) == len(hand)]

    def wants(
        self, laid: Iterable[Die], left: Iterable[Die], shown: Collection[int] | None = None
    ) -> set[int]:
        """The values with which what is laid can be finished, if it `needs` some or they differ."""
        have = Counter(die.value for die in laid)
        spare = Counter(die.value for die in left if self.takes(die))
        ways = self.hands() if shown is None else self.hands_apart(shown)
        hands = [hand for hand in map(Counter, ways) if have <= hand <= have + spare]
        return {value for hand in hands for value in hand - have}

    def takes(self, die: Die) -> bool:
        """Whether the die may lie here. On a wide box it need not be enough alone."""
        return (
            die.counts_as(self.color)
            and (self.wide or self._suits(die.value))
            and (self.armor or not die.armor_only)
            and not (self.no_heroic and die.color == HEROIC)
        )

    def _suits(self, value: int) -> bool:
        return any(value in hand for hand in self.hands()) if self.needs else value >= self.number


@lru_cache(maxsize=256)
def _hands(needs: str, number: int, dice: int, wide: bool) -> tuple[tuple[int, ...], ...]:
    if wide:
        return tuple(_sums(number, SIDES))
    lowest = range(number, SIDES + 1)
    if needs == "run":
        return tuple(tuple(range(n, n + dice))[::-1] for n in lowest if n + dice - 1 <= SIDES)
    values: dict[str, Iterable[int]] = {
        "exact": lowest[:1],
        "at_most": range(1, min(number, SIDES) + 1),
        "odd": [n for n in lowest if n % 2],
        "even": [n for n in lowest if not n % 2],
    }
    return tuple((n,) * dice for n in values.get(needs, lowest))


@lru_cache(maxsize=256)
def _reaching(number: int, wide: bool) -> tuple[tuple[int, ...], ...]:
    """Different values that reach a number, with none to spare."""
    sizes = range(1, SIDES + 1 if wide else 2)
    hands = [hand for n in sizes for hand in combinations(range(SIDES, 0, -1), n)]
    return tuple(sorted([hand for hand in hands if sum(hand[:-1]) < number <= sum(hand)], key=sum))


def _sums(total: int, top: int) -> Iterator[tuple[int, ...]]:
    if not total:
        yield ()
    for value in range(min(total, top), 0, -1):
        yield from ((value, *rest) for rest in _sums(total - value, value))


def listed(dice: Iterable[Die]) -> str:
    """`strength 6 3, magic 2`."""
    values: dict[str, list[str]] = {color: [] for color in DIE_COLORS}
    for die in sorted(dice, reverse=True):
        values[die.color].append(f"{die.value}{' (armor only)' * die.armor_only}")
    return ", ".join(f"{color} {' '.join(shown)}" for color, shown in values.items() if shown)


class Uncovered(NamedTuple):
    """The sums over the boxes that are left."""

    hearts: int = 0
    time: int = 0
    skulls: int = 0
    boxes: int = 0
    armor: int = 0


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
    raised: int = 0
    """What effects add to their health."""
    owed: int = 0
    """Damage that a falling maximum has hidden, until it rises again (O87)."""
    kept: list[Die] = field(default_factory=list)
    """Dice that wait, as they lie, for the next roll (O94)."""
    saved: list[int] = field(default_factory=list)
    """The values of heroic dice that wait for any later roll (O96)."""
    aside: list[str] = field(default_factory=list)
    """The colours of the dice that they do not roll for now (O97)."""

    @property
    def key(self) -> str:
        return self.id

    @property
    def card(self) -> str:
        """The key of their own card among the table's pieces."""
        return f"{self.id}/heroes/{self.id}"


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
    returns: bool = False
    """The card goes back into the deck."""
    lifted: list[str] = field(default_factory=list)
    """The dice picked so far for a box or a trade, by key. They leave the pool together."""
    lifted_to: int = -1
    """The box that is being covered, if one is."""

    @property
    def has_begun(self) -> bool:
        return self.stage not in ("door", "fled")

    def covered(self) -> set[int]:
        return {at for at, dice in enumerate(self.placed) if dice}

    def shown(self) -> set[int] | None:
        """The values that are placed, where no two may be alike."""
        for box in self.boxes:
            if box.apart:
                return {die.value for dice in self.placed for die in dice}
        return None

    def box_keys(self) -> list[str]:
        """What to type for each box: `s4`, and `s4b` for a second one like it."""
        keys: list[str] = []
        stems: list[str] = []
        for box in self.boxes:
            stem = f"{'g' if box.color == 'any' else box.color[0]}{box.number}"
            keys.append(stem + (chr(ord("a") + stems.count(stem)) if stem in stems else ""))
            stems.append(stem)
        return keys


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
    pieces: dict[str, InPlay] = field(default_factory=dict)
    """Uses and counters, by `Power.key_for`. A piece that is missing is as it began."""
    unlisted: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Cards that people typed in at a table, by the id that they were given."""
    tier: str | None = None
    marks: dict[str, dict[str, list[int]]] = field(default_factory=dict)
    """In a campaign: by hero and talent, the filled slots of each difficulty."""
    form: str = ""
    """What the boss has become, if it has changed."""
    discards: int = 0
    extra_xp: dict[str, list[int]] = field(default_factory=dict)
    """By card, what abilities have added to the XP of its looted copies, the most first (O99)."""

    def pool(self) -> list[tuple[Hero, Die]]:
        return [(hero, die) for hero in self.heroes for die in hero.dice]

    def loose(self) -> list[tuple[Hero, Die]]:
        """The pool, without the dice that have been lifted."""
        pool = self.pool()
        for key in self.bout.lifted if self.bout else ():
            pool.remove(next(held for held in pool if self.die_key(*held) == key))
        return pool

    def die_key(self, hero: Hero, die: Die) -> str:
        return die.key + f" {hero.id}" * (len(self.heroes) > 1)

    def refresh(self, *more: str) -> None:
        """A new turn or round: what works once per encounter is ready again (O44, O57)."""
        for piece in self.pieces.values():
            piece.refresh("once_per_encounter", *more)
        self.pieces = {k: p for k, p in self.pieces.items() if p.spent or p.counters or p.effects}

    def clear_counters(self, key: str) -> None:
        if key in self.pieces:
            self.pieces[key].counters = {}


@dataclass
class Returned:
    """A card that was shuffled back into the deck, and so is in no older door or discard."""

    id: str
    among: int
    """How many face-down cards it could be."""
    older: int
    """The closed doors that were dealt before it returned."""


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
    returned: list[Returned] = field(default_factory=list)
