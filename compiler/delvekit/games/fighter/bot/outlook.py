"""How the table looks to the bot: the price of HP, dice and gold, and of the fight in hand."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final, TypeAlias

from delvekit.engine import Log
from delvekit.games.fighter.bot.odds import Loadout, Race, race_of
from delvekit.games.fighter.pieces import Board, Card, Room, combined, ways_on
from delvekit.games.fighter.state import Hero, Table
from delvekit.games.fighter.words.facts import Facts
from delvekit.games.fighter.words.moves import Moves

# Worths are in HP. They were set by trying values in simulated games of the base set.
GOLD: Final = 2.0
FAINTING: Final = 3.0
BOSS_DIE: Final = 8.0
MOST_WEAPONS: Final = 4
_UNREAD: Final = Log(is_read=False)


Loadouts: TypeAlias = Mapping[tuple[Card, ...], Loadout]


@lru_cache(maxsize=20_000)
def _loadouts(
    facts: Facts,
    seat: int,
    extra: int,
    weapons: tuple[Card, ...],
    throws: tuple[str, ...],
    is_excused: bool,
) -> Loadouts:
    """Each choice among a hero's best weapons."""
    best = sorted(weapons, key=lambda card: -card.damage)[:MOST_WEAPONS]
    return {
        chosen: Loadout(
            facts.hit_chance(
                seat, combined(throws, *(card.throws for card in chosen if not is_excused))
            ),
            extra + sum(card.damage for card in chosen),
        )
        for size in range(len(best) + 1)
        for chosen in combinations(best, size)
    }


@lru_cache(maxsize=20_000)
def _pace(
    facts: Facts, seat: int, extra: int, weapons: tuple[Card, ...], is_excused: bool
) -> float:
    ways = _loadouts(facts, seat, extra, weapons, (), is_excused).values()
    return max([way.chance * (facts.target.mean + way.bonus) for way in ways])


def _is_excused(hero: Hero) -> bool:
    return bool(hero.excused) and ("all" in hero.excused or "weapon" in hero.excused)


@lru_cache(maxsize=1024)
def _way_on(boards: tuple[Board, ...], key: str | None) -> list[Room]:
    """From a room of the first board, or from before it. It takes any shop on offer."""
    rooms: list[Room] = []
    at = 0
    while boards:
        ways = ways_on(boards, at, key)
        at, room = max(ways, key=lambda way: way[1] is not None and way[1].kind == "shop")
        if room is None:
            break
        rooms.append(room)
        key = room.key
    return rooms


class Outlook:
    def __init__(self, facts: Facts, view: Table) -> None:
        self.facts, self.table = facts, view
        self.moves = Moves(facts, view, _UNREAD)
        """Over the view alone, to ask what would be legal or would matter."""
        self.worths: dict[tuple[Card, int], list[float]] = {}
        """What a card's abilities would add for a hero, once that has been worked out."""
        self.worst: dict[tuple[str, int], tuple[Card, float]] = {}
        """The card in a hero's full slots that adds least, and what it adds."""
        self._rooms_ahead: list[Room] | None = None
        self._shops_ahead: int | None = None
        self._gold: float | None = None
        self._later_gold: float | None = None
        self._white_die: float | None = None
        self.mean_section = facts.target.mean
        self._imposed: tuple[str, ...] | None = None
        self._chance: float | None = None
        self._survivors = 0
        self._races: dict[int, Race] = {}

    def health(self, hp: float) -> float:
        """The last few HP are worth the most."""
        return -FAINTING if hp <= 0 else hp + 4.0 * (1.0 - math.pow(0.6, hp))

    def pain(self, at: int, damage: float) -> float:
        hp = self.table.heroes[at].hp
        return self.health(hp) - self.health(hp - damage) if hp else 0

    def relief(self, at: int, healing: float) -> float:
        hero = self.table.heroes[at]
        healed = min(hero.full_hp, hero.hp + healing)
        return self.health(healed) - self.health(hero.hp) if hero.hp else 0

    @property
    def rooms_ahead(self) -> list[Room]:
        """One way on to the boss, to tell how far it is and whether a shop is still to come."""
        if self._rooms_ahead is None:
            table = self.table
            boards = tuple([self.facts.board(each) for each in table.boards[table.board :]])
            self._rooms_ahead = [] if table.at_boss else _way_on(boards, table.room)
        return self._rooms_ahead

    @property
    def survivors(self) -> int:
        if not self._survivors:
            self._survivors = len(self.table.survivors())
        return self._survivors

    @property
    def shops_ahead(self) -> int:
        if self._shops_ahead is None:
            self._shops_ahead = sum(room.kind == "shop" for room in self.rooms_ahead)
        return self._shops_ahead

    @property
    def gold(self) -> float:
        if self._gold is None:
            room = self.facts.room(self.table)
            self._gold = GOLD if self.shops_ahead or (room and room.kind == "shop") else 0.1
        return self._gold

    @property
    def later_gold(self) -> float:
        """Gold from the fights to come buys nothing once the last shop is behind."""
        if self._later_gold is None:
            self._later_gold = GOLD if self.shops_ahead else 0
        return self._later_gold

    @property
    def white_die(self) -> float:
        """Dice are for the boss. Those that could be replaced before it are cheap."""
        if self._white_die is None:
            supply = self.moves.figures["supply"]["white_dice"]
            to_come = 0.25 * len(self.rooms_ahead) + 2 * self.shops_ahead
            self._white_die = BOSS_DIE if self.table.white + to_come <= supply else 3
        return self._white_die

    def weapons(self, at: int) -> list[Card]:
        return [card for card in self.moves.gear(at) if card.is_weapon]

    def loadouts(self, at: int, weapons: Sequence[Card], throws: tuple[str, ...] = ()) -> Loadouts:
        hero = self.table.heroes[at]
        extra, is_excused = self._extra(hero), _is_excused(hero)
        return _loadouts(self.facts, hero.seat, extra, tuple(weapons), throws, is_excused)

    def _extra(self, hero: Hero) -> int:
        extra = self.table.fight.party_damage + (hero.raised.get("damage", 0) if hero.raised else 0)
        return extra if extra > 0 else 0

    def pace(self, at: int, weapons: Sequence[Card]) -> float:
        """The damage that a hero's throw would average with these weapons."""
        hero = self.table.heroes[at]
        return _pace(self.facts, hero.seat, self._extra(hero), tuple(weapons), _is_excused(hero))

    @property
    def imposed(self) -> tuple[str, ...]:
        if self._imposed is None:
            self._imposed = self.moves.imposed() if self.table.monster else ()
        return self._imposed

    @property
    def chance(self) -> float:
        if self._chance is None:
            imposed = self.imposed
            seats = [self.table.heroes[at].seat for at in self.table.awake()] or [0]
            self._chance = math.fsum(
                [self.facts.hit_chance(seat, imposed) for seat in seats]
            ) / len(seats)
        return self._chance

    def race(self, at: int) -> Race:
        """The fight as if this hero made every throw."""
        if at not in self._races:
            self._races[at] = self._race(at)
        return self._races[at]

    def _race(self, at: int) -> Race:
        table = self.table
        damage = table.monster.damage if table.monster else 1
        die = BOSS_DIE if table.at_boss else 1 + damage * len(table.awake()) / 4
        shares, least = self.facts.target.shares.items(), table.misses_up_to()
        return race_of(
            tuple(self.loadouts(at, self.weapons(at), self.imposed).values()),
            tuple([(value, share) for value, share in shares if value > least]),
            0 if table.fight.immune == at else table.miss_damage(),
            die,
        )
