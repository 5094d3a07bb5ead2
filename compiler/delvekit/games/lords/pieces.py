"""A pack's board and pieces, compiled once for play, wording and lint."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase
from typing import TypeAlias

from delvekit.abilities import Ability, Data, Holder, Vocabulary
from delvekit.abilities.effects.present import Effects, has_effects
from delvekit.diagnostics import FieldPath
from delvekit.engine import copy_of
from delvekit.games.lords.state import PALADIN, PLAYER, SKILLS, Creature, Invader, Lord, fresh_key
from delvekit.pack import Pack, Piece, Source

YEARS = (1, 2)
SEATS = 4
"""At the table. Those that no player takes are dummies."""
Price: TypeAlias = dict[str, int]
PAID = ("work", "gold", "food", "imps", "traps", "monsters", "prisoners", "evil")
"""What a price can hold, in the order in which it is paid."""
_FAST = (
    "pay_monsters", "shield", "retreat", "toughen", "decoy", "taunt", "withdraw", "discard",
    "weaken",
)  # fmt: skip
"""These alter the creature step, so a spell that has one is fast (L99)."""


class Grid:
    """The places of a dungeon, named by column and row: a1 is the top left."""

    def __init__(self, figures: Data) -> None:
        self.columns: str = ascii_lowercase[: figures["columns"]]
        self.rows = [[f"{c}{row + 1}" for c in self.columns] for row in range(figures["rows"])]
        self.entrance: str = figures["entrance"].lower()
        self.zones = {zone: set(places(listed)) for zone, listed in figures["zones"].items()}
        at = {(x, y): place for y, row in enumerate(self.rows) for x, place in enumerate(row)}
        self.places = list(at.values())
        self.beside = {
            place: [at[p] for p in ((x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)) if p in at]
            for (x, y), place in at.items()
        }
        self._blocks = {
            place: [
                (at[x + dx, y], at[x, y + dy], at[x + dx, y + dy])
                for dx in (-1, 1)
                for dy in (-1, 1)
                if (x + dx, y + dy) in at
            ]
            for (x, y), place in at.items()
        }
        # The same few shapes are asked about again and again.
        self._diggable = lru_cache(maxsize=4096)(self._find_diggable)
        self._distances = lru_cache(maxsize=4096)(self._find_distances)

    def completes_block(self, tiles: Collection[str], place: str) -> bool:
        return any(a in tiles and b in tiles and c in tiles for a, b, c in self._blocks[place])

    def diggable(self, tiles: Collection[str]) -> Sequence[str]:
        return self._diggable(frozenset(tiles))

    def _find_diggable(self, tiles: frozenset[str]) -> list[str]:
        """L27. Conquered tiles count like any other (L63)."""
        touching = {place for tile in tiles for place in self.beside[tile] if place not in tiles}
        return [place for place in sorted(touching) if not self.completes_block(tiles, place)]

    def in_zones(self, place: str, zones: Iterable[str]) -> bool:
        return all(place in self.zones[zone] for zone in zones)

    def sites(self, lord: Lord, zones: Collection[str]) -> list[str]:
        """Where a room may be built (L31, L32)."""
        sites = set(lord.open_tunnels())
        for zone in zones:
            sites &= self.zones[zone]
        for place, room in lord.tiles.items():
            if room:
                sites.difference_update(self.beside[place])
        return sorted(sites)

    def distances(self, tiles: Collection[str]) -> Mapping[str, int]:
        """How far each tile that can be reached is from the entrance on foot, nearest first."""
        return self._distances(frozenset(tiles))

    def _find_distances(self, tiles: frozenset[str]) -> dict[str, int]:
        walked = {self.entrance: 0} if self.entrance in tiles else {}
        queue = list(walked)
        for place in queue:
            for step in self.beside[place]:
                if step in tiles and step not in walked:
                    walked[step] = walked[place] + 1
                    queue.append(step)
        return walked

    def front_line(self, lord: Lord) -> list[str]:
        """The unconquered tiles nearest to the entrance (L50)."""
        walks = self.distances(lord.tiles)
        left = [at for at in walks if at not in lord.conquered]
        return sorted([at for at in left if walks[at] == walks[left[0]]])

    def collapsible(self, lord: Lord) -> list[str]:
        """The unconquered tunnels that the dungeon can lose and stay in one piece."""
        kept = (self.entrance, lord.battle and lord.battle.place)
        return [
            place
            for place in sorted(lord.open_tunnels())
            if place not in kept
            and len(self.distances(lord.tiles.keys() - {place})) == len(lord.tiles) - 1
        ]


def places(written: Iterable[str]) -> list[str]:
    return [place.lower() for place in written]


@dataclass(frozen=True, eq=False)
class Breed:
    """A creature as it is printed."""

    name: str
    kind: str
    wage: Price
    ghost: bool
    labourer: bool
    modes: Mapping[str, Ability]
    lasting: tuple[Ability, ...]
    """The modes that leave it ready."""
    holder: Holder


@dataclass(frozen=True, eq=False)
class Room:
    name: str
    zones: tuple[str, ...]
    holds: Mapping[str, int]
    abilities: tuple[Ability, ...]
    holder: Holder

    def at(self, when: str) -> list[Ability]:
        return [ability for ability in self.abilities if ability.when == when]


@dataclass(frozen=True, eq=False)
class CombatCard:
    name: str
    fatigue: int
    speed: str
    spell: Ability | None
    id: str = ""


@dataclass(frozen=True, eq=False)
class Location:
    name: str
    spaces: tuple[Ability, ...]
    reverse: bool
    hires: bool
    surcharged: Mapping[str, tuple[Ability, ...]]
    """Its spaces as they are played, by the option `hire_surcharge` (L30)."""


@dataclass(frozen=True, eq=False)
class Title:
    name: str
    most: bool
    quantity: str


def by_year(figure: list[int], year: int) -> int:
    return figure[min(year, len(figure)) - 1]


class Box:
    def __init__(self, pack: Pack, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._dearer: dict[tuple[Ability, int], Ability] = {}
        self.pack, self.figures = pack, pack.figures
        self.grid = Grid(pack.figures["grid"])
        self._tiles_per_gold = int(pack.figures["tiles_per_gold"])
        self.seasons = len(pack.figures["events"]) + 1
        self.abilities: list[Ability] = []
        self._holders: dict[tuple[str, str], Holder] = {}
        self.creatures = {p["id"]: self._breed(p) for p in pack.of("creatures")}
        self.rooms = {p["id"]: self._room(p) for p in pack.of("rooms")}
        self.traps = {p["id"]: self._trap(p) for p in pack.of("traps")}
        self.cards = {p["id"]: self._card(p) for p in pack.of("combat_cards")}
        self.events = {p["id"]: self._ability("events", p, "event", p) for p in pack.of("events")}
        self.locations = {
            p["id"]: self._location(p)
            for p in sorted(pack.of("locations"), key=lambda p: p.get("position", 0))
            if "spaces" in p
        }
        self.titles = {
            p["id"]: Title(p["name"], "most" in p, p.get("most") or p["least"])
            for p in pack.of("titles")
            if "most" in p or "least" in p
        }
        self.orders = {id: location.name for id, location in self.locations.items()}
        self._adventurers = {p["id"]: self._adventurer(p) for p in pack.of("adventurers")}
        self.stand_ins = {
            (kind, piece["id"])
            for kind, telling in _TELLING.items()
            for piece in pack.of(kind)
            if piece["owned"] and not any(field in piece for field in telling)
        }
        """The owned pieces that play by typical numbers, or by none."""
        self.passives = {
            (kind, piece["id"]): found
            for kind in _PASSIVE
            for piece in pack.of(kind)
            if (found := self._passives(kind, piece))
        }
        """The abilities that work by themselves, by kind and id (L103)."""
        self.effects: Effects | None = None
        """None for a set that has no use for events."""
        asks = any(each.uses("fighting", "release") for each in self.abilities)
        if vocabulary.hosting and (self.passives or asks or has_effects(pack)):
            self.effects = Effects(pack, vocabulary.hosting, self.abilities)

    def holder(self, kind: str, piece: Piece) -> Holder:
        key = kind, piece["id"]
        if key not in self._holders:
            bearer, counters = _BEARERS.get(kind, PLAYER), piece.get("counters")
            self._holders[key] = Holder(piece["name"], bearer=bearer, counters=counters)
        return self._holders[key]

    def passives_of(self, piece: tuple[str, str] | None) -> tuple[Ability, ...]:
        return self.passives.get(piece, ()) if piece else ()

    def _passives(self, kind: str, piece: Piece) -> tuple[Ability, ...]:
        if kind == "rooms":
            found = tuple(a for a in self.rooms[piece["id"]].abilities if a.when not in _OF_ROOMS)
        else:
            found = self._listed(kind, piece, "appears", "abilities")
        if "manual" in piece and (kind == "rooms" or kind in _BEARERS):
            rule = {"manual": piece["manual"]}
            found += (self._ability(kind, piece, "appears", rule, ("manual",)),)
        return found

    def creature(self, id: str, lord: Lord) -> Creature:
        """One more for this player, who has yet to be given it."""
        key = fresh_key(id, [each.key for each in lord.creatures])
        return Creature(id, key, name=self.creatures[id].name)

    def joins_in_front(self, adventurer: Invader) -> bool:
        """L41, L113."""
        piece = self.pack.piece("adventurers", adventurer.id) if adventurer.id else {}
        return piece["joins"] == "front" if "joins" in piece else adventurer.role == "warrior"

    def name(self, kind: str, id: str) -> str:
        name: str = self.pack.piece(kind, id)["name"]
        return name

    def trap(self, id: str, year: int) -> Ability:
        return self.traps[id][year - 1]

    def holds(self, room: str) -> Mapping[str, int]:
        """How many traps and monsters a tile takes, and its surcharge on a trap (L51, L52)."""
        return self.rooms[room].holds if room else self.figures["holds"]["tunnel"]

    def trap_in(self, room: str, id: str, year: int) -> Ability:
        """The trap with the tile's surcharge in its price (L52)."""
        trap, surcharge = self.trap(id, year), self.holds(room)["surcharge"]
        if surcharge and (trap, surcharge) not in self._dearer:
            self._dearer[trap, surcharge] = self._surcharged(trap, {"gold": surcharge})
        return self._dearer[trap, surcharge] if surcharge else trap

    def tax_on(self, tiles: int) -> int:
        """L38."""
        return -(-tiles // self._tiles_per_gold)

    def adventurer(self, id: str) -> Invader:
        return copy_of(self._adventurers[id], Invader)

    def _adventurer(self, piece: Piece) -> Invader:
        """What it leaves unwritten comes from its year's table (L7)."""
        id = piece["id"]
        table = self.figures["adventurers"][f"year_{piece['year']}"]
        role = piece.get("class", "warrior")

        def number(field: str, column: str) -> int:
            value: int = piece.get(field, table[column][piece.get("grade", 2) - 1])
            return value

        hp = number("hp", "warrior_hp" if role == "warrior" else "hp")
        skills = " ".join([SKILLS[skill] for skill in piece.get("skills", ())])
        power = number("power", "power") if skills or role in SKILLS.values() else 0
        if role != "warrior" and "power" in piece:
            power = piece["power"]
        rank = number("rank", "rank")
        return Invader(id, id, piece["name"], role, rank, hp, power, skills=skills)

    def paladin(self, id: str) -> Invader:
        piece = self.pack.piece("paladins", id)
        numbers = self.figures["adventurers"][f"year_{piece['year']}"]["paladin"] | piece
        key = f"{PALADIN}:{id}"
        return Invader(id, key, piece["name"], PALADIN, 0, numbers["hp"], numbers["power"])

    def _compile(self, data: Data, holder: Holder, source: Source, when: str | None) -> Ability:
        price = data.get("pay", {})
        in_order = {what: price[what] for what in (*PAID, "counters") if what in price}
        written = {**data, "pay": in_order} if price else data
        if source.kind != "creatures" or source.field[0] != "abilities":
            return self._vocabulary.ability(written, holder, source, when)
        # Its uses must not be taken for those of the mode with the same number.
        modes, holder.limited = holder.limited, {}
        ability = self._vocabulary.ability(written, holder, source, when)
        ability.key = key = f"ability {ability.key}"
        for limited in holder.limited.values():
            modes[key] = limited._replace(key=key)
        holder.limited = modes
        return ability

    def _surcharged(self, ability: Ability, more: Price) -> Ability:
        price = {**ability.data.get("pay", {}), **added(ability.price, more)}
        data = {**ability.data, "pay": price}
        return self._compile(data, ability.holder, ability.source, ability.when)

    def _ability(
        self, kind: str, piece: Piece, when: str, data: Data, field: FieldPath = ()
    ) -> Ability:
        source = Source(kind, piece["id"], field)
        self.abilities.append(self._compile(data, self.holder(kind, piece), source, when))
        return self.abilities[-1]

    def _listed(self, kind: str, piece: Piece, when: str, field: str) -> tuple[Ability, ...]:
        listed = enumerate(piece.get(field, ()))
        return tuple(self._ability(kind, piece, when, data, (field, at)) for at, data in listed)

    def _typical_blow(self, kind: str) -> Piece:
        return {"do": [{"damage": self.figures["typical"][kind], "to": "front"}]}

    def _breed(self, piece: Piece) -> Breed:
        if "modes" not in piece:
            food = {"food": self.figures["typical"]["creature_food"]}
            piece = {"wage": food, "modes": [self._typical_blow("creature_damage")]} | piece
        listed = self._listed("creatures", piece, "attack", "modes")
        modes = {f"mode-{at + 1}": mode for at, mode in enumerate(listed)}
        lasting = tuple(mode for mode in listed if mode.data.get("stays_ready"))
        kind, tags, wage = (
            piece.get("kind", ""),
            piece.get("tags", ()),
            added(piece.get("wage", {})),
        )
        ghost, labourer = "ghost" in tags, "labourer" in tags
        holder = self.holder("creatures", piece)
        return Breed(piece["name"], kind, wage, ghost, labourer, modes, lasting, holder)

    def _room(self, piece: Piece) -> Room:
        holds = self.figures["holds"]["room"] | piece.get("holds", {})
        abilities = self._listed("rooms", piece, "production", "abilities")
        return Room(
            piece["name"],
            tuple(piece.get("zone", ())),
            holds,
            abilities,
            self.holder("rooms", piece),
        )

    def _trap(self, piece: Piece) -> tuple[Ability, Ability]:
        written = piece if _acts(piece) else self._typical_blow("trap_damage") | piece
        first = self._ability("traps", piece, "trap", written)
        if "year_2" not in piece:
            return first, first  # L93
        second = {"pay": piece.get("pay", {})} | piece["year_2"]
        return first, self._ability("traps", piece, "trap", second, ("year_2",))

    def _card(self, piece: Piece) -> CombatCard:
        spell = self._ability("combat_cards", piece, "spell", piece) if _acts(piece) else None
        fast = spell and spell.uses(*_FAST)
        typical = by_year(self.figures["typical"]["fatigue"], piece["year"])
        speed = piece.get("speed", "fast" if fast else "slow")
        return CombatCard(piece["name"], piece.get("fatigue", typical), speed, spell, piece["id"])

    def _location(self, piece: Piece) -> Location:
        spaces = self._listed("locations", piece, "order", "spaces")
        hires = any(space.uses("hire") for space in spaces)
        first = last = spaces
        if hires:
            more = self.figures["hire_surcharge"]
            first = (self._surcharged(spaces[0], more), *spaces[1:])
            last = (*spaces[:-1], self._surcharged(spaces[-1], more))
        played = {"first": first, "last": last}
        return Location(piece["name"], spaces, piece["reverse"], hires, played)


_BEARERS = {"creatures": "creature", "adventurers": "adventurer", "paladins": "adventurer"}
_PASSIVE = (*_BEARERS, "rooms", "traps", "combat_cards", "events", "locations")
_OF_ROOMS = ("production", "battle", "scoring")
_TELLING = {
    "creatures": ("modes",),
    "rooms": ("abilities", "holds"),
    "traps": ("do", "manual"),
    "adventurers": ("hp", "grade"),
    "paladins": ("hp",),
    "combat_cards": ("fatigue",),
    "events": ("do", "manual"),
}


def _acts(piece: Piece) -> bool:
    return "do" in piece or "manual" in piece


def added(*prices: Price) -> Price:
    total: dict[str, int] = {}
    for price in prices:
        for name, number in price.items():
            if number:
                total[name] = total.get(name, 0) + number
    return total
