"""Everything that changes in a game of Dungeon Party, as plain data."""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from delvekit.abilities import InPlay
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.engine import Pile
from delvekit.pack import Piece

MONSTER: Final = "the monster"
"""The key of the encounter's own monster. No character's has a space in it."""


@dataclass(eq=False, init=False)
class Held(InPlay):
    """One copy of a coaster in play. A curse has the kind `curses` and its room's id."""

    kind: str = ""
    gems: int | None = None
    """What a treasure is worth, once an ability has changed that (P162)."""

    # Written out, since the one that a dataclass is given is never compiled.
    def __init__(
        self,
        id: str,
        counters: dict[str, int] | None = None,
        spent: dict[str, str] | None = None,
        kind: str = "",
        gems: int | None = None,
        *,
        effects: list[Lasting] | None = None,
    ) -> None:
        self.id, self.kind, self.gems = id, kind, gems
        self.counters = {} if counters is None else counters
        self.spent = {} if spent is None else spent
        self.effects = [] if effects is None else effects


@dataclass(slots=True)
class Plight:
    """Something lasting that was done to a fighter, and the curse that did it, if one did."""

    kind: str
    """`petrified`, `powerless`, `lost_turn`, `defense`, `trap_attempts`, a handicap, or
    `disabled` and a treasure's id, whose `amount` says which of its copies."""
    amount: int = 1
    curse: str = ""


@dataclass(
    slots=True,
)
class Altered:
    """What standing and lasting effects make of a fighter just now."""

    max_hp: int = 0
    damage: int = 0
    defense: int = 0
    bans: list[str] = field(default_factory=list)
    """What standing effects forbid them, in words."""
    is_immune: bool = False
    """A monster that the attacker's plain hit cannot hurt."""
    owed: int = 0
    """The wounds that a last HP hides, since the maximum fell (P138)."""
    is_down: bool = False


@dataclass(slots=True, eq=False)
class Character:
    """One of the party, or a companion that fights beside it."""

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
    owner: int | None = None
    """A companion's: the place of the character who bounces for it."""
    damage: int | None = None
    """A companion's. A character's is on their coaster."""
    stays: bool = False
    """A companion that does not leave when the battle is over."""
    purse: int = 0
    """Gem tokens, less debt tokens."""
    banked: int = 0
    """Gems that were scored in a campaign's earlier dungeons, and cannot be spent."""
    altered: Altered | None = None

    @property
    def stands(self) -> bool:
        """Neither knocked out nor out of the battle."""
        return self.hp > 0 and self.away is None

    def recover(self, hp: int) -> None:
        """All that lasts for a battle is over."""
        self.hp, self.away, self.powerless = hp, None, False
        self.extra_defense = self.lost_turns = 0
        self.handicaps.clear()
        if self.altered:
            self.altered.owed, self.altered.is_down = 0, False
        if self.plights:
            self.plights = [plight for plight in self.plights if plight.kind == "trap_attempts"]


@dataclass(slots=True, eq=False)
class Stolen:
    treasure: Held
    owner: int
    is_bounty: bool = False
    """It goes to whoever slays the thief (P161)."""


@dataclass(slots=True, eq=False, init=False)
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
    key: str = MONSTER
    extra_defense: int = 0
    lost_turns: int = 0
    """Strikes that it will not make."""
    underling: bool = False
    gone: bool = False
    """It has left the battle without dying."""
    stolen: list[Stolen] = field(default_factory=list)
    altered: Altered | None = None

    # Written out, since the one that a dataclass is given is never compiled.
    def __init__(
        self,
        name: str,
        coaster: Held,
        hp: int,
        full_hp: int,
        damage: int,
        powerless: bool = False,
        slayer: int | None = None,
        defeated: bool = False,
        plights: list[Plight] | None = None,
        key: str = MONSTER,
        extra_defense: int = 0,
        lost_turns: int = 0,
        underling: bool = False,
        gone: bool = False,
        stolen: list[Stolen] | None = None,
        altered: Altered | None = None,
    ) -> None:
        self.name, self.coaster, self.key = name, coaster, key
        self.hp, self.full_hp, self.damage = hp, full_hp, damage
        self.powerless, self.slayer, self.defeated = powerless, slayer, defeated
        self.extra_defense, self.lost_turns, self.altered = extra_defense, lost_turns, altered
        self.underling, self.gone = underling, gone
        self.plights = [] if plights is None else plights
        self.stolen = [] if stolen is None else stolen

    @property
    def is_in_play(self) -> bool:
        """It still is at 0 HP, until its death is settled."""
        return not (self.defeated or self.gone)

    @property
    def stands(self) -> bool:
        return self.hp > 0 and not self.gone


@dataclass(slots=True, init=False)
class Creature:
    """A monster's coaster that is out of play, and the numbers with which it would enter."""

    coaster: Held
    hp: int
    damage: int
    underling: bool = False

    # Written out, since the one that a dataclass is given is never compiled.
    def __init__(self, coaster: Held, hp: int, damage: int, underling: bool = False) -> None:
        self.coaster, self.hp, self.damage, self.underling = coaster, hp, damage, underling


@dataclass(slots=True, eq=False)
class Stop:
    """An encounter in the stack, as far as everyone can see it."""

    level: int | str
    at: int | None = None
    """Its place among the dungeon's own. One that an ability added has none."""
    seen: dict[str, str] = field(default_factory=dict)
    """The ids of its coasters that lie face up, by kind."""
    skips: list[str] = field(default_factory=list)
    is_known: bool = False
    """The party has looked at it."""


@dataclass(slots=True)
class Delved:
    """A campaign's dungeon that has been played."""

    dungeon: str
    result: str
    encounters: int


@dataclass(slots=True)
class Kept:
    """What a character takes into a campaign's next dungeon."""

    treasures: list[Held] = field(default_factory=list)
    curses: list[Held] = field(default_factory=list)
    purse: int = 0
    banked: int = 0
    counters: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Record:
    """What a campaign file keeps."""

    dungeon: str = ""
    """The next to be played, once the campaign has begun."""
    is_won: bool = False
    party: list[str] = field(default_factory=list)
    players: int = 0
    kept: dict[str, Kept] = field(default_factory=dict)
    unlisted: dict[str, Piece] = field(default_factory=dict)
    games: list[Delved] = field(default_factory=list)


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
    """The encounter's own. It lies here until the battle is over, even once it has fallen."""
    attacker: int | None = None
    """Who is bouncing, for themselves or for their companion."""
    bounces: int = 0
    unlisted: dict[str, Piece] = field(default_factory=dict)
    """Coasters that people typed in at a real table, by the id that they were given."""
    result: Literal["won", "lost", "stalemate"] | None = None
    summoned: list[Monster] = field(default_factory=list)
    """The battle's other monsters, by arrival, with those that have fallen or left."""
    companions: list[Character] = field(default_factory=list)
    round: int = 0
    """Of the battle. It is 0 before the first, and outside a battle."""
    target: str = MONSTER
    """The key of the monster that was last attacked."""
    acting: str = ""
    """The key of the companion whose turn it is."""
    victor: int | None = None
    """Who slew the battle's last monster so far, underlings aside."""
    treasure_gone: bool = False
    """A monster has fled with the encounter's treasure."""
    is_over: bool = False
    """The battle has ended, and has yet to be cleared away."""
    slain: Creature | None = None
    """The last monster to be defeated, in any battle, unless it has been raised."""
    waiting: list[Creature] = field(default_factory=list)
    """Monsters that were summoned outside a battle, and will join the next."""
    course: list[Stop] = field(default_factory=list)
    """Every encounter, past and to come. It is empty while the stack is as the dungeon has it."""
    added: int = 0
    """How many encounters abilities have added."""
    gates: dict[str, bool] = field(default_factory=dict)
    """Whether each `if` in the stack that has been tested held."""
    loose: list[Held] = field(default_factory=list)
    """Treasures that lie face up and are nobody's yet."""
    prices: dict[str, int] = field(default_factory=dict)
    """What those in a shop cost, by id."""
    past: list[Delved] = field(default_factory=list)
    next: str = ""
    """The dungeon that a campaign is about to go on in."""
    defeated: list[str] = field(default_factory=list)
    """This dungeon's monsters so far, by id, if any ability asks about them (P153)."""
    reversals: int = 0
    """How often the direction of play has changed in this battle (P157)."""

    def direction(self) -> int:
        """The step from one seat to the next to play."""
        return -1 if self.reversals % 2 else 1

    def side(self) -> str:
        return "right" if self.reversals % 2 else "left"

    def the_hero(self) -> Character:
        return self.characters[self.hero]

    def the_monster(self) -> Monster:
        """For rules that run only in a battle."""
        assert self.monster is not None
        return self.monster

    def monsters(self) -> list[Monster]:
        """Those in play, by arrival."""
        first = self.monster
        if first is None:
            return []
        if not self.summoned:
            return [] if first.defeated or first.gone else [first]
        return [each for each in [first, *self.summoned] if each.is_in_play]

    def is_cleared(self) -> bool:
        """There was a battle, and its monsters have all fallen or left."""
        first = self.monster
        if first is None or not (first.defeated or first.gone):
            return False
        return not (self.summoned and self.monsters())

    def clear_battle(self) -> None:
        self.monster, self.victor, self.treasure_gone = None, None, False
        self.round, self.target, self.summoned, self.is_over = 0, MONSTER, [], False
        self.reversals = 0

    def attacking(self) -> Character | None:
        """The character or companion whose turn it is."""
        if self.acting:
            return next((each for each in self.companions if each.key == self.acting), None)
        return None if self.attacker is None else self.characters[self.attacker]

    def member(self, key: str) -> Character:
        """The character or companion with this key."""
        for who in self.characters:
            if who.key == key:
                return who
        return next(who for who in self.companions if who.key == key)

    def anyone_stands(self) -> bool:
        for who in self.characters:  # noqa: SIM110 (a generator costs more than the test)
            if who.hp > 0 and who.away is None:
                return True
        return False

    def lasting_coasters(self) -> list[Held]:
        """The dungeon's, and the characters' own with their curses and treasures."""
        found = [self.dungeon] if self.dungeon else []
        for who in self.characters:
            found.append(who.coaster)
            if who.curses:
                found += who.curses
            if who.treasures:
                found += who.treasures
        return found

    def fighters(self) -> list[Fighter]:
        return [*self.characters, *self.companions, *self.monsters()]

    def neighbours(self, who: Character) -> list[Character]:
        """Those in the seats to the left and the right. A companion sits with its owner."""
        others = self.clockwise(who)[1:]
        return others if len(others) < 3 else [others[0], others[-1]]

    def character_behind(self, who: Character) -> Character:
        """A character, or a companion's owner."""
        return who if who.owner is None else self.characters[who.owner]

    def standing(self) -> list[Character]:
        return [who for who in self.characters if who.stands]

    def health(self) -> float:
        """The share of the party's HP that is left. The petrified have none to fight with."""
        left = sum([who.hp for who in self.characters if who.away != "petrified"])
        return left / max(1, left, sum([who.full_hp for who in self.characters]))

    def clockwise(self, first: Character) -> list[Character]:
        at = self.characters.index(first) if first.owner is None else first.owner
        return self.characters[at:] + self.characters[:at]


@dataclass(slots=True, eq=False)
class State:
    table: Table
    piles: dict[str, Pile] = field(default_factory=dict)
    """Hidden: what is missing from them would give away the hand-picked coasters."""
    fetched: dict[str, int] = field(default_factory=dict)
    """The copies of each treasure that abilities have called for by name."""
